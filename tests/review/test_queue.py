from pytest_mtsuite.review.answers import labelling
from pytest_mtsuite.review.cards import card
from pytest_mtsuite.review.queue import VIEWS, Filter
from pytest_mtsuite.review.trial import trial


def outputs(queue, view, **chosen):
    return [question.output for question in queue.select(view, Filter(**chosen))]


def test_equal_outputs_are_asked_once_and_empty_ones_never(workspace, reviewing):
    workspace.suite(4)
    workspace.outputs(["it’s  so", "good", "bad", " "])
    workspace.outputs(["it's so", "other", None, ""], file="b.jsonl")
    queue = reviewing.queue("a=file:out.jsonl", "b=file:b.jsonl")
    assert {view: outputs(queue, view) for view in VIEWS if outputs(queue, view)} == {
        "undecided": ["it’s  so", "other"],
        "passed": ["good"],
        "failed": ["bad"],
    }
    assert queue.questions[0].systems == ["a", "b"]


def test_the_order_does_not_give_the_systems_away(workspace, reviewing):
    workspace.suite(20)
    workspace.outputs(["one"] * 20)
    workspace.outputs(["two"] * 20, file="b.jsonl")
    queue = reviewing.queue("a=file:out.jsonl", "b=file:b.jsonl")
    assert set(outputs(queue, "undecided")[::2]) == {"one", "two"}


def test_regressions_come_first_and_sure_guesses_last(workspace, reviewing):
    workspace.suite(4)
    workspace.write("mtsuite.toml", "trust_suggestions = true")
    workspace.pytest(workspace.outputs("a b c good"), "--mt-update-baseline")
    workspace.outputs("sure unsure unguessed lost")
    reviewing.guess(
        ("words-0", "sure", "pass", 0.99),
        ("words-1", "unsure", "fail", 0.9),
        ("words-3", "lost", "fail", 1),
    )
    queue = reviewing.queue()
    assert outputs(queue, "undecided") == ["lost", "unguessed", "unsure", "sure"]
    assert outputs(queue, "guessed") == ["lost", "unsure", "sure"]
    assert card(queue, queue.questions[0], "", False)["before"]["known"] == [("good", "differs")]


def test_a_regression_is_first_even_where_a_trusted_guess_passes_it(workspace, reviewing):
    workspace.suite(2)
    workspace.write("mtsuite.toml", "trust_suggestions = true")
    workspace.pytest(workspace.outputs("a good"), "--mt-update-baseline")
    workspace.outputs("a lost")
    reviewing.guess(("words-1", "lost", "pass", 1))
    assert outputs(reviewing.queue(), "undecided") == ["lost", "a"]


def test_filters(workspace, reviewing):
    workspace.suite(2)
    workspace.suite(1, name="verbs", category="Verbs", pair="de-fr")
    workspace.outputs("Straße road", verbs="aller")
    queue = reviewing.queue()
    assert outputs(queue, "undecided", pair="de-fr") == ["aller"]
    assert outputs(queue, "undecided", category="Words", search="STRASSE") == ["Straße"]
    assert outputs(queue, "undecided", category="Words", search="verbs-0") == []


def test_labels_from_elsewhere_are_taken_in(workspace, reviewing):
    workspace.suite(2)
    workspace.outputs("one two")
    queue = reviewing.queue()
    reviewing.label("words-0", "one", "pass", "Ana")
    reviewing.label("words-1", "unheard", "pass", "Ana")
    reviewing.label("words-1", "unheard", "fail", "Ben")
    reviewing.label("gone", "one", "pass", "Ana")
    queue.refresh()
    assert outputs(queue, "undecided") == ["two"]
    assert outputs(queue, "disputed") == ["unheard"]


def test_a_card_marks_how_the_nearest_sentences_differ(workspace, reviewing):
    reviewing.add_to_items(
        workspace.suite(1), accept=["The hound barks.", "Something else."], reject="No."
    )
    workspace.outputs(["The dog barks."])
    queue = reviewing.queue()
    [question] = queue.questions
    queue.apply(labelling(queue.panel.labels, question.item, "The cat barks.", "fail", "Ana"))
    queue.apply(labelling(queue.panel.labels, question.item, question.output, "pass", "Ana"))
    nearest = card(queue, question, "Ana", False)["nearest"]
    assert nearest["pass"]["known"] == [("The ", ""), ("hound", "differs"), (" barks.", "")]
    assert nearest["fail"]["known"][1] == ("cat", "differs")
    assert nearest["fail"]["output"][1] == ("dog", "differs")


def test_a_trial_covers_every_output_and_label_of_the_item(workspace, reviewing):
    reviewing.add_to_items(workspace.suite(1), accept="it's right")
    workspace.outputs(["it's new"])
    workspace.outputs(["it's bad"], file="b.jsonl")
    reviewing.label("words-0", "it's wrong", "fail", "Ana")
    desk = reviewing.desk("a=file:out.jsonl", "b=file:b.jsonl")
    typed = {"positive": [r"it's\b", ""], "negative": [" "]}
    tried = trial(desk.queue, desk.suites.draft(desk.queue.items[0], typed))
    assert [(row["sentence"][-1][0], row["effect"]) for row in tried["rows"]] == [
        (" wrong", "contradicts"),
        (" bad", "changes"),
        (" new", "settles"),
        (" right", ""),
    ]


def test_lost_lines_still_fail_an_output_after_a_label_on_another(workspace, reviewing):
    path = workspace.suite(1, checks="markup")
    reviewing.add_to_items(path, source="Erste Zeile.\nZweite Zeile.")
    workspace.outputs(["A good line. A second line."])
    queue = reviewing.queue()
    reviewing.label("words-0", "other", "pass", "Ann", "Erste Zeile. Zweite Zeile.")
    queue.refresh()
    assert outputs(queue, "failed") == ["A good line. A second line."]
