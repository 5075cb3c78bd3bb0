"""Makes text from outside, such as a file's name, safe to draw."""


def one_line(text: str, longest: int) -> str:
    """The text's beginning, without line breaks or the characters that a font would act on."""
    plain = "".join(filter(str.isprintable, " ".join(text[:longest].split())))
    return plain + "…" * (len(text) > longest)
