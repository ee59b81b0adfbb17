import random
from collections import Counter

from pytest_mtsuite.suggest.counts import Counts, keys_for


def test_counts_equal_a_counters_through_additions_and_removals():
    chance, counts, expected = random.Random(0), Counts(), Counter()
    scopes, things = "abc", "abcdefghij"
    for step in (1, 1, -1, 1, -1):
        batch = [(chance.choice(scopes), chance.sample(things, size)) for size in range(4)]
        counts.add([keys_for([scope], own).ravel() for scope, own in batch], step)
        for scope, own in batch:
            expected.update({(scope, thing): step for thing in own})
        table = [[expected[scope, thing] for thing in things] for scope in scopes]
        assert counts[keys_for(scopes, things)].tolist() == table
