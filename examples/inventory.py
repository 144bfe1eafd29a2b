"""How much should a shop order each week? Run this file, or give it to a command: rlalgos solve inventory.py"""

from scipy import stats

import rlalgos

PRICE, UNIT_COST, STORAGE_COST = 8, 4, 0.25


def problem(capacity=12, mean_demand=3, delivery_fee=6):
    """The state is the stock, and the action is the order. Each argument is an option, as in problem.capacity=20."""
    demand = stats.poisson(mean_demand)
    exactly, at_least = demand.pmf(range(capacity + 1)), demand.sf(range(-1, capacity))

    def week(stock, order):
        for sold in range(stock + order + 1):
            left = stock + order - sold
            profit = PRICE * sold - UNIT_COST * order - STORAGE_COST * left - (delivery_fee if order else 0)
            yield exactly[sold] if left else at_least[sold], left, profit

    def orders(stock):
        return {order: week(stock, order) for order in range(capacity - stock + 1)}

    return rlalgos.from_function(0, orders, discount=0.99)


if __name__ == "__main__":
    best = rlalgos.solve(shop := problem())
    print("Order, by stock:", ", ".join(f"{stock}: {order}" for stock, order in best.policy.items()))
    print(f"The best policy is worth {best.start_value:.0f}.")

    top_up = {stock: max(0, 5 - stock) for stock in range(13)}
    print(f"Topping up to 5 every week loses {rlalgos.evaluate(shop, top_up).metrics['gap']:.0f}.")
