"""Reading and working the HTML report in a browser."""


def texts(page, selector):
    return page.locator(selector).all_text_contents()


def shown(page):
    return texts(page, "article .id")


def choose(page, name):
    page.locator("#filters a").get_by_text(name, exact=True).click()


def rows(page, table="rate-table"):
    """Each line's label, with its size and its figures."""
    return page.locator(f"#{table} :is(tbody, tfoot) tr").evaluate_all(
        """rows => rows.map(row => [...row.cells].map(
            cell => (cell.querySelector('.figure') ?? cell).textContent))"""
    )


def counts(page):
    found = (text.rpartition(" (") for text in texts(page, "#filters a"))
    return {name: int(count[:-1].replace(",", "")) for name, _, count in found}
