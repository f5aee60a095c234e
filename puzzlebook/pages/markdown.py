"""Markdown as a flat list of paragraphs. Raw HTML in it stays text."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from itertools import count, repeat
from urllib.parse import unquote

from markdown_it import MarkdownIt
from markdown_it.tree import SyntaxTreeNode

from puzzlebook.plan.own import Image, Paragraph, Run

ImageReader = Callable[[str], Image]


def read_markdown(text: str, read_image: ImageReader) -> list[Paragraph]:
    parser = MarkdownIt("commonmark", {"html": False, "typographer": True}).enable("smartquotes")
    tree = SyntaxTreeNode(parser.parse(text))
    return list(_paragraphs(tree.children, Paragraph("p"), read_image))


def _paragraphs(
    nodes: Sequence[SyntaxTreeNode], usual: Paragraph, read_image: ImageReader
) -> Iterator[Paragraph]:
    deeper = replace(usual, depth=usual.depth + 1)
    for node in nodes:
        match node.type:
            case "heading" | "paragraph":
                style = min(node.tag, "h3") if node.type == "heading" else usual.style
                for image in (it for it in node.walk() if it.type == "image"):
                    yield Paragraph("p", image=read_image(unquote(str(image.attrs["src"]))))
                runs = list(_runs(node, Run("")))
                if any(run.text.strip() for run in runs):
                    yield replace(usual, style=style, runs=runs)
            case "bullet_list" | "ordered_list":
                numbers = (f"{number}." for number in count(int(node.attrs.get("start", 1))))
                markers = repeat("•") if node.type == "bullet_list" else numbers
                for marker, item in zip(markers, node.children):
                    for index, part in enumerate(_paragraphs(item.children, deeper, read_image)):
                        yield part if index else replace(part, marker=marker)
            case "blockquote":
                yield from _paragraphs(node.children, replace(deeper, style="quote"), read_image)
            case "hr":
                yield Paragraph("rule")
            case _:  # code
                yield replace(deeper, runs=[Run(node.content.rstrip())])


def _runs(node: SyntaxTreeNode, usual: Run) -> Iterator[Run]:
    for child in node.children:
        match child.type:
            case "text" | "code_inline":
                yield usual._replace(text=child.content)
            case "softbreak" | "hardbreak":
                yield usual._replace(text=" " if child.type == "softbreak" else "\n")
            case "strong":
                yield from _runs(child, usual._replace(is_bold=True))
            case "em":
                yield from _runs(child, usual._replace(is_italic=True))
            case "inline":
                yield from _runs(child, usual)
            case "link":  # on paper, its address must be spelt out
                runs, address = list(_runs(child, usual)), unquote(str(child.attrs["href"]))
                address = address.removeprefix("mailto:")
                yield from runs
                if "".join(run.text for run in runs) not in (address, address.partition("://")[2]):
                    yield usual._replace(text=f" ({address})")
