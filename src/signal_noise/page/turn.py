"""One exchange with the page: the fields and an action come in; what to show, set and do goes out."""

from collections.abc import Callable, Collection, Iterable, Mapping
from typing import TYPE_CHECKING, Any, TypeVar

from ..errors import InputError
from . import link
from .files import BytesWanted, File
from .history import History

if TYPE_CHECKING:  # The readers of files arrive after the first answer.
    from ..sources.formats import Content

T = TypeVar("T")
# A link comes with a view's first showing, where it replaces no work; or from the address later; or from another view.
_OPENINGS = ("arrive", "open", "receive")


class Turn:
    """A view reads `fields` and changes them freely. The page remembers those that have no input of their own."""

    def __init__(
        self,
        view: str,
        fields: Mapping[str, str],
        action: str = "",
        edited: Collection[str] = (),
        address: str = "",
        files: Iterable[str] = (),
    ) -> None:
        self.view = view
        self.fields = dict(fields)
        self.action, _, self.argument = action.partition(":")
        # To a view, every way of getting a link is the action `open`.
        self.opening = self.action if self.action in _OPENINGS else ""
        if self.opening:
            self.action = "open"
        self.edited = edited
        self.history = History("", fields)
        self.address = address
        # The files that come with the action, and the bytes that an earlier try at this turn asked for, by key.
        self.files = [File.of(key) for key in files]
        self.uploads: dict[str, Content] = {}
        # The keys of the files that the page is to hold on to.
        self.held: list[str] = []
        self.progress: Callable[[float], None] = lambda share: None
        # What the template is given.
        self.context: dict[str, Any] = {}
        # Messages about bad input, by field name.
        self.errors: dict[str, str] = {}
        # A message about an action, which floats in sight however far the page is scrolled.
        self.alert = ""
        # Whether the input is unusable, so that what is shown answers an earlier one.
        self.stale = False
        # What a screen reader hears once typing settles.
        self.announcement = ""
        # Something for the page to do: `copy`, `save`, `go`, `focus` or `land`.
        self.effect: dict[str, Any] = {}
        # What a link to the view would hold; None while its input is unusable.
        self.link_state: Mapping[str, str] | None = None
        # That link, and what of it may stand in the address bar.
        self.link = self.query = ""

    @property
    def is_finished_entry(self) -> bool:
        """Whether the user has just left a field, pressed Enter in it, or stepped it."""
        return self.action in ("settle", "step")

    def open_link(self, reader: link.Reader, places: Mapping[str, str] | None = None) -> None:
        """Take the fields from the link in the action, or else leave them and say what is wrong with it.

        `places` has a selector for each part of the view that the link may ask to `show`.
        """
        try:
            state = link.parse(self.argument)
            if state.keys() - {"embed", "show"}:
                self.fields |= reader(state)
            if places and state.get("show") in places:
                self.effect = {"land": places[state["show"]]}
        except InputError as error:
            self.errors["link"] = f"This link is damaged, so the numbers shown are not the link’s. {error}"

    def content(self, file: File) -> "Content":
        if file.key not in self.uploads:
            raise BytesWanted(file)
        return self.uploads.pop(file.key)

    def parsed(self, name: str, parse: Callable[[str], T]) -> T | None:
        """An optional field's value: nothing where it is empty, or where it is wrong and gets a message."""
        try:
            return parse(self.fields[name]) if self.fields[name].strip() else None
        except InputError as error:
            self.errors[name] = str(error)
            return None

    def go(self, view: str, state: Mapping[str, str]) -> None:
        self.effect = {"go": link.address("", view, state)}

    def save(self, name: str, text: str) -> None:
        self.effect = {"save": text, "name": name}

    def copy(self, text: str, done: str) -> None:
        self.effect = {"copy": text, "done": done}
