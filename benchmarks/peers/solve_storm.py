"""Storm's sound solver at discount 1, on our nearly acyclic model or on one of the protocols that ship with it.

It saves the model's arrays, from which our side is then built, and its own values, against which ours are checked.
"""

import time
from pathlib import Path

import numpy as np
import stormpy
import stormpy.examples.files

from benchmarks.job import serve
from benchmarks.models import stages

PROTOCOLS = {  # the file, its constants, and what is asked
    "wlan": ("wlan0_collide.nm", "COL=2,TRANS_TIME_MAX=315", 'Pmax=? [F "twoCollisions"]'),
    "csma": ("csma2-2.nm", "", 'R{"time"}max=? [F "all_delivered"]'),
    "firewire": ("firewire.nm", "delay=36,fast=0.5", 'R{"time"}max=? [F "elected"]'),
    "coin": ("coin2.nm", "K=16", 'R{"steps"}max=? [F "finished"]'),
}


def protocol(name):
    file, constants, question = PROTOCOLS[name]
    program = stormpy.parse_prism_program(str(Path(stormpy.examples.files.prism_mdp_coin_2_2).with_name(file)))
    program = stormpy.preprocess_symbolic_input(program, [], constants)[0].as_prism_program()
    properties = stormpy.parse_properties(question, program)
    return stormpy.build_model(program, properties), properties[0].raw_formula


def staged(count):
    transitions, rewards = stages(count)
    end = transitions.shape[1] - 1
    builder = stormpy.SparseMatrixBuilder(force_dimensions=False, has_custom_row_grouping=True)
    for pair in range(len(rewards) + 1):
        if pair % 2 == 0:
            builder.new_row_group(pair)
        row = slice(*transitions.indptr[pair : pair + 2])
        outcomes = zip(transitions.indices[row], transitions.data[row], strict=True) if pair < 2 * end else [(end, 1)]
        for state, chance in outcomes:
            builder.add_next_value(pair, int(state), float(chance))
    labels = stormpy.StateLabeling(end + 1)
    for label, state in ("init", 0), ("end", end):
        labels.add_label(label)
        labels.add_label_to_state(label, state)
    reward_models = {"": stormpy.SparseRewardModel(optional_state_action_reward_vector=[*rewards, 0])}
    model = stormpy.SparseMdp(stormpy.SparseModelComponents(builder.build(), labels, reward_models))
    return model, stormpy.parse_properties('Rmax=? [F "end"]')[0].raw_formula


def save(model, formula, values, path):
    """The goal's states get no actions. A chance to reach it is a reward of 1 for arriving."""
    matrix, rewards = model.transition_matrix, next(iter(model.reward_models.values()), None)
    goal = stormpy.model_checking(model, formula.subformula.subformula).get_truth_values()

    def reward(state, pair, following):
        if not rewards:
            return float(goal.get(following))
        of_state = rewards.get_state_reward(state) if rewards.has_state_rewards else 0
        return of_state + (rewards.get_state_action_reward(pair) if rewards.has_state_action_rewards else 0)

    rows = [
        (state, action, entry.column, entry.value(), reward(state, pair, entry.column))
        for state in range(model.nr_states)
        if not goal.get(state)
        for action, pair in enumerate(range(matrix.get_row_group_start(state), matrix.get_row_group_end(state)))
        for entry in matrix.get_row(pair)
    ]
    values[list(goal)] = 0
    np.savez(path, *map(np.array, zip(*rows, strict=True)), values=values)
    return values


def job(model, path):
    model, formula = protocol(model) if model in PROTOCOLS else staged(model)
    environment = stormpy.Environment()
    environment.solver_environment.set_force_sound()

    def solved():
        began = time.perf_counter()
        result = stormpy.model_checking(model, formula, extract_scheduler=True, environment=environment)
        return time.perf_counter() - began, np.array(result.get_values())

    solved()
    seconds, values = solved()
    return {"seconds": seconds, "work": 1, "score": save(model, formula, values, path).mean()}


if __name__ == "__main__":
    serve(job)
