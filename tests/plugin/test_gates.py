import pytest

GATES = {
    "nothing": [],
    "threshold": ["--mt-fail-under=50"],
    "items": ["--mt-gate=items"],
    "significant": ["--mt-gate=significant"],
}


def accept(workspace, outputs):
    assert workspace.pytest(workspace.outputs(outputs), "--mt-update-baseline").ret == 0


@pytest.mark.parametrize(
    ("least", "status"), [("57", 0), ("57%", 0), ("57.01", 1), ("0", 0), ("0.8", 4), ("0.8%", 0)]
)
def test_a_threshold_is_compared_exactly(workspace, least, status):
    workspace.suite(100, tags="allow-numbers")
    system = workspace.outputs(["good"] * 57 + ["bad"] * 20 + ["other"] * 23)
    assert workspace.pytest(system, f"--mt-fail-under={least}").ret == status


@pytest.mark.parametrize("selection", [["-m", "words"], ["-k", "words-"], ["--lf"], ["--sw"]])
def test_no_selection_drops_a_missed_threshold(workspace, selection):
    workspace.suite(3)
    for _ in range(2):
        result = workspace.pytest(
            workspace.outputs("good bad bad"), "--mt-fail-under=50", *selection
        )
        assert result.ret == 1
        result.stdout.fnmatch_lines(["FAILED mtsuite-gates::fail-under[[]sys]*"])


@pytest.mark.parametrize("option", ["--lf", "--sw"])
def test_a_rerun_of_failures_does_not_bias_a_threshold(workspace, option):
    workspace.suite(3)
    workspace.pytest(workspace.outputs(["bad", "bad", None]), "--mt-fail-under=50", option)
    assert (
        workspace.pytest(workspace.outputs("bad bad good"), "--mt-fail-under=50", option).ret == 1
    )


@pytest.mark.parametrize("gate", GATES)
def test_an_error_is_red_under_every_gate_and_stays_in_the_rate(workspace, gate):
    workspace.suite(10, positive=["good", "^(a|aa)+$"])
    if gate in ("items", "significant"):
        accept(workspace, ["good"] * 8 + ["bad"] * 2)
    result = workspace.pytest(
        workspace.outputs(["good"] * 8 + ["bad", "a" * 60 + "!"]), *GATES[gate]
    )
    assert result.ret == 1
    result.stdout.fnmatch_lines(["*timed out*", "All items * 10 * 8 * 1 * 0 * 1 *80.0%*"])


@pytest.mark.parametrize("gate", GATES)
@pytest.mark.parametrize("noise", ["zzz", ""])
@pytest.mark.parametrize("case", ["five items", "no patterns", "new items"])
def test_noise_is_red_under_every_gate(workspace, gate, case, noise):
    size = 30 if case == "no patterns" else 5
    text = workspace.suite(size).read_text()
    if case == "no patterns":
        text = workspace.suite(size, positive="", negative="").read_text()
        workspace.write("suites/words.yaml", text.replace("- id:", "- accept: good\n    id:"))
    if gate in ("items", "significant"):
        accept(workspace, ["bad" if case == "new items" else "good"] * size)
    if case == "new items":
        workspace.suite(size := 10)
    assert workspace.pytest(workspace.outputs([noise] * size), *GATES[gate]).ret == 1


@pytest.mark.parametrize("gate", ["threshold", "items", "significant"])
def test_a_critical_item_must_pass_under_every_gate(workspace, gate):
    workspace.suite(3, tags="Critical")
    if gate != "threshold":
        accept(workspace, "good good other")
    assert workspace.pytest(workspace.outputs("good good other"), *GATES[gate]).ret == 1


def test_labelled_passes_that_turn_into_fails_do_not_slip_through(workspace):
    text = workspace.suite(30).read_text()
    workspace.write("suites/words.yaml", text.replace("- id:", "- accept: fine\n    id:"))
    accept(workspace, ["fine"] * 30)
    result = workspace.pytest(workspace.outputs(["bad"] * 30), "--mt-gate=significant")
    assert result.ret == 1
    result.stdout.fnmatch_lines(["needs-review[[]sys] FAILS"])


def test_a_threshold_never_switches_the_baseline_off(workspace):
    workspace.suite(3)
    accept(workspace, "good good bad")
    assert workspace.pytest(workspace.outputs("good bad good"), "--mt-fail-under=10").ret == 1
    assert workspace.pytest(workspace.outputs("good good bad"), "--mt-fail-under=90").ret == 1


@pytest.mark.parametrize(
    ("settings", "words", "verbs", "status"),
    [
        ("floors = {Words = 50}", "good bad", "good good", 0),
        ("floors = {nouns = 51}", "good bad", "good good", 1),
        ("floors = {Words = 50}", "good good", "good bad", 1),
        ("floors = {Wrds = 50}", "good good", "good good", 4),
        ("max_undecided = 25", "good other", "good good", 0),
        ("max_undecided = 25", "other other", "good good", 1),
        ("max_undecided = 25", "good bad", "good good", 1),
    ],
)
def test_floors_and_the_ceiling_excuse_only_what_they_cover(
    workspace, settings, words, verbs, status
):
    workspace.suite(2)
    workspace.suite(2, "verbs", "Verbs", "Tense")
    workspace.write("mtsuite.toml", settings)
    assert workspace.pytest(workspace.outputs(words, verbs=verbs)).ret == status


@pytest.mark.parametrize(
    ("floors", "status"),
    [("Words = 50", 1), ("'de-en Words' = 50, 'en-de Words' = 0", 0), ("de-en.Words = 50", 4)],
)
def test_a_floor_holds_in_each_pair(workspace, floors, status):
    workspace.suite(1)
    workspace.suite(1, "back", pair="en-de")
    workspace.write("mtsuite.toml", f"floors = {{{floors}}}")
    assert workspace.pytest(workspace.outputs("good", back="bad")).ret == status


def test_a_floor_whose_items_were_left_out_says_so(workspace):
    workspace.suite(1)
    workspace.suite(1, "verbs", "Verbs", "Tense")
    workspace.write("mtsuite.toml", "floors = {Words = 50}")
    system = workspace.outputs("bad", verbs="good")
    result = workspace.pytest(system, "-m", "verbs")
    assert result.ret == 0
    result.stdout.fnmatch_lines(["floor-words[[]sys] is not checked"])
    assert workspace.pytest(system, "-k", "nothing").ret == 1


def test_skipped_items_leave_the_denominator_but_not_all_of_them(workspace):
    workspace.suite(2)
    result = workspace.pytest(workspace.outputs(["good", None]), "--mt-missing=skip")
    assert result.ret == 0
    result.stdout.fnmatch_lines(["*skip*", "All items * 2 * 1 * 0 * 0 * 1 100.0%"])
    assert workspace.pytest(workspace.outputs(other="good"), "--mt-missing=skip").ret == 1
    workspace.suite(2, tags="critical")
    assert workspace.pytest(workspace.outputs(["good", None]), "--mt-missing=skip").ret == 1


@pytest.mark.parametrize(
    ("settings", "turned", "status"),
    [("", 2, 0), ("", 3, 1), ("max_unreviewed = 3", 3, 0), ("max_unreviewed = '5%'", 2, 1)],
)
def test_too_many_passes_turned_undecided_need_review(workspace, settings, turned, status):
    workspace.suite(20)
    workspace.write("mtsuite.toml", f"gate = 'significant'\n{settings}")
    accept(workspace, ["good"] * 20)
    assert (
        workspace.pytest(workspace.outputs(["other"] * turned + ["good"] * (20 - turned))).ret
        == status
    )


def test_outputs_that_turn_undecided_both_ways_need_no_review(workspace):
    workspace.suite(10)
    accept(workspace, ["good"] * 5 + ["other"] * 5)
    system = workspace.outputs(["other"] * 5 + ["good"] * 5)
    assert workspace.pytest(system, "--mt-gate=significant").ret == 0


@pytest.mark.parametrize(("level", "status"), [(0.05, 1), (0.01, 0)])
def test_the_level_is_a_setting(workspace, level, status):
    workspace.suite(5)
    workspace.write("mtsuite.toml", f"gate = 'significant'\nsignificance = {level}")
    accept(workspace, ["good"] * 5)
    assert workspace.pytest(workspace.outputs(["bad"] * 5)).ret == status


def test_real_models(workspace, data):
    def run(model, *arguments):
        system = f"--mt-system=t5=file:{data}/t5-outputs/t5-{model}.en-de.jsonl"
        result = workspace.pytest(f"--mt-suite={data}/dfki/en-de", system, *arguments)
        return result.ret, " ".join(result.stdout.str().split())

    run("small.float32", "--mt-update-baseline")
    assert run("small.float32")[0] == 0
    status, text = run("small.int8")
    assert (status, "(3 fail, 78 undecided, 1 by a new finding), 60 fixed" in text) == (1, True)
    status, text = run("small.int8", "--mt-gate=significant")
    assert (status, "81 losses and 60 gains in all; 25 and 18 can be tested" in text) == (0, True)
    run("base.float32", "--mt-update-baseline")
    status, text = run("small.float32", "--mt-gate=significant")
    assert (status, "all items lost 110 and gained 48" in text) == (1, True)
