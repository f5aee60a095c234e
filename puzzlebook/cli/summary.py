"""What a finished build or check says."""

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

from puzzlebook.check.claims import Finding, report

if TYPE_CHECKING:
    from puzzlebook.builder.pipeline import Outcome


def build_summary(outcome: "Outcome") -> str:
    book, plan = outcome.book, outcome.plan
    rows = [(str(book.out / name), about) for name, about in _main_files(outcome)]
    width = max(len(path) for path, _ in rows)
    what = _counted(len(plan.puzzles), "sheet" if book.is_worksheets else "maze")
    lines = [f"Wrote {what} with seed {book.seed}:"]
    lines += [f"  {path:{width}}  {about}" for path, about in rows]
    if book.booklet and "booklet.pdf" in outcome.files:
        from puzzlebook.pdf.booklet import how_to_print

        lines.append(how_to_print(book.booklet))
    return "\n".join(lines)


def _main_files(outcome: "Outcome") -> Iterator[tuple[str, str]]:
    book, files = outcome.book, outcome.files
    paper = book.paper.name.capitalize()
    about = {}
    for document in outcome.plan.documents:
        about[f"{document.name}.pdf"] = f"{_counted(len(document.pages), 'page')}, {paper}"
    about["cover.pdf"] = f"the wrap cover for {book.printer}, on {book.stock} stock"
    about["booklet.pdf"] = f"to fold, on {paper}"
    for document in outcome.plan.documents:
        about[f"{document.name}.html"] = f"{_counted(len(document.pages), 'page')} for a browser"
    about["index.html"] = "the gallery, to play"
    yield from ((name, text) for name, text in about.items() if name in files)
    if any(name.startswith("mazes/") for name in files):
        yield "mazes", "each maze's own files"
    yield "manifest.json", "IDs, scores, pages and settings"


def verdict(findings: Sequence[Finding]) -> str:
    if not findings:
        return "Check passed: the pages keep the printer's rules, and every maze is printed whole."
    return f"{report(findings)}\nCheck failed: {_counted(len(findings), 'finding')}."


def _counted(number: int, noun: str) -> str:
    return f"{number} {noun}" + ("" if number == 1 else "s")
