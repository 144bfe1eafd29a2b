"""How much should a shop order each week? An MDP from arrays, solved exactly and held against a rule of thumb."""

import numpy as np
from scipy import stats

import rlalgos

CAPACITY, MEAN_DEMAND = 12, 3
PRICE, UNIT_COST, DELIVERY_FEE, STORAGE_COST = 8, 4, 6, 0.25

levels, demand = np.arange(CAPACITY + 1), stats.poisson(MEAN_DEMAND)
transitions = np.full((len(levels),) * 3, np.nan)  # NaN forbids an order that would not fit
rewards = np.zeros_like(transitions)
for stock in levels:
    for order in range(CAPACITY - stock + 1):
        sold = stock + order - levels  # for each stock that may be left
        transitions[stock, order] = np.where(levels == 0, demand.sf(sold - 1), demand.pmf(sold))
        rewards[stock, order] = PRICE * sold - UNIT_COST * order - DELIVERY_FEE * (order > 0) - STORAGE_COST * levels

shop = rlalgos.from_arrays(transitions, rewards, discount=0.99)
best = rlalgos.solve(shop)
print("Order, by stock:", ", ".join(f"{stock}: {order}" for stock, order in best.policy.items()))
print(f"The best policy is worth {best.start_value:.0f}.")

top_up = {str(stock): str(max(0, 5 - stock)) for stock in levels}
print(f"Topping up to 5 every week loses {rlalgos.evaluate(shop, top_up).metrics['gap']:.0f}.")
