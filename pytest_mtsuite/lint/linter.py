"""Run every check that is not switched off."""

from collections.abc import Callable, Sequence
from functools import cache
from itertools import chain

from pytest_mtsuite.config.settings import LintSettings
from pytest_mtsuite.errors import MtsuiteError, unknown
from pytest_mtsuite.judge import Checker
from pytest_mtsuite.judge.cores import each_row
from pytest_mtsuite.lint.cells import check_cells, check_pattern_cells
from pytest_mtsuite.lint.coverage import check_names, check_results, check_sizes, check_sources
from pytest_mtsuite.lint.findings import CODES, Finding
from pytest_mtsuite.lint.rules import check_labels, check_rules, orphan_labels
from pytest_mtsuite.lint.terms import check_glossaries, check_terms
from pytest_mtsuite.results import Result
from pytest_mtsuite.suite import Item
from pytest_mtsuite.terms.glossary import Glossary
from pytest_mtsuite.text import snake_case


def lint(
    items: Sequence[Item],
    settings: LintSettings,
    checker: Checker,
    results: Sequence[Result] = (),
    other_items: Callable[[], Sequence[Item]] = tuple,
    glossaries: Sequence[Glossary] = (),
) -> list[Finding]:
    """The findings in file order. The tag ``allow-CODE`` switches a code off for an item.

    ``other_items`` gives the project's items that are not being checked, and may have labels too.
    """
    for code in settings.ignore:
        if code not in CODES:
            raise MtsuiteError(unknown("lint code", code, CODES))
    labels = checker.labels
    orphans = list(orphan_labels(labels, items))
    findings = [
        *_check_each(items, checker),
        *(orphans and orphan_labels(labels, [*items, *other_items()])),
        *check_glossaries(glossaries, dict.fromkeys(item.pair for item in items)),
        *check_sources(items),
        *check_names(items),
        *check_sizes(items, settings.min_items),
        *check_results(results),
    ]
    order = {item.key: index for index, item in enumerate(items)}
    allows = cache(lambda item, code: item.has_tag(snake_case(f"allow {code}")))
    return sorted(
        (
            finding
            for finding in findings
            if finding.code not in settings.ignore and not allows(finding.item, finding.code)
        ),
        key=lambda finding: order.get(finding.item.key, len(order)),
    )


def _check_each(items: Sequence[Item], checker: Checker) -> list[Finding]:
    def check(item: Item) -> list[tuple[str, str]]:
        """Without the item, of which another core would send a copy."""
        findings = chain(
            check_cells(item),
            check_pattern_cells(item),
            check_rules(item, checker),
            check_labels(item, checker.labels),
            check_terms(item),
        )
        return [(finding.code, finding.message) for finding in findings]

    found = each_row(check, items) if checker.is_built_in else map(check, items)
    return [
        Finding(code, item, message)
        for item, own in zip(items, found, strict=True)
        for code, message in own
    ]
