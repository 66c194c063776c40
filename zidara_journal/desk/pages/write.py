"""Writing a recap, a session or a note, beside what players will see of it."""

from pathlib import PurePosixPath

from flask import Blueprint, Response, abort, jsonify, request, url_for
from werkzeug.wrappers import Response as AnyResponse

from zidara_journal import clock
from zidara_journal.campaign import file_edits
from zidara_journal.campaign.campaign import Campaign
from zidara_journal.campaign.folder import campaign_files, is_note
from zidara_journal.campaign.journal.entry_files import UNDONE
from zidara_journal.campaign.prose_edits import Prose, prose_of, with_prose
from zidara_journal.desk import forms
from zidara_journal.desk.context import done, is_a_preview, live, page, reading
from zidara_journal.desk.pictures import take_picture
from zidara_journal.desk.saving import digest_of, has_changed_elsewhere, save_file
from zidara_journal.edition.drafts import draft_page
from zidara_journal.edition.media import is_media
from zidara_journal.edition.story.new_session import new_session
from zidara_journal.edition.wiki.pages import natural, stem
from zidara_journal.edition.withheld import hidden_names, named_on
from zidara_journal.notes.maps.typed import map_fences
from zidara_journal.problems import CampaignError, Refusal
from zidara_journal.publish.renderer import quoted
from zidara_journal.text.names import flatten
from zidara_journal.text.yaml.fields import as_text
from zidara_journal.text.yaml.writer import block

pages = Blueprint("write", __name__)
MOST_LISTED, MOST_NAMES, RECENT_RECAPS = 60, 8, 8


@pages.get("/write")
def index() -> Response:
    wanted = flatten(request.args.get("find", ""))
    with reading() as campaign:
        notes = _notes(campaign)
        found = [file for file in notes if wanted in flatten(file)]
        if len(found) > MOST_LISTED:
            found.sort(key=lambda file: -(campaign.root / file).stat().st_mtime)
        recaps = [
            each.entry
            for each in campaign.history[::-1]
            if wanted in flatten(f"{each.entry.number} {each.entry.title}")
        ]
        return page(
            "notes",
            notes=[PurePosixPath(file) for file in sorted(found[:MOST_LISTED], key=natural)],
            total=len(found),
            recaps=recaps[: MOST_LISTED if wanted else RECENT_RECAPS],
            folders=sorted({file.rpartition("/")[0] for file in notes} - {""}),
        )


@pages.post("/write")
def new() -> AnyResponse:
    with reading() as campaign:
        if "session" in request.form:
            file, text = new_session(live().preview(gm=True).sources, day=clock.now().date())
        else:
            file, text = _new_note(campaign)
        if not file_edits.is_a_place_for(campaign.root, file):
            raise Refusal("A note can't have that name.", "Start it with a letter.")
        if flatten(file) in map(flatten, campaign_files(campaign.root, ())):
            raise Refusal(
                f"There is already a note called {file}.", "Open it, or choose another name."
            )
        file_edits.save(campaign.root, file, text, "")
        live().changed([file])
    return done("", url_for("write.edit", file=file))


def _new_note(campaign: Campaign) -> tuple[str, str]:
    title = as_text(request.form.get("title", ""))
    if not (name := file_edits.file_name(title)):
        raise Refusal("A note needs a name.", "Type one.")
    # A file's name can't hold every letter.
    keys: dict[str, object] = {} if name == title else {"title": title}
    if "hidden" in request.form:
        keys["hidden"] = True
    elif campaign.settings.publish == "marked":
        keys["publish"] = True
    folders = map(file_edits.file_name, request.form.get("folder", "").split("/"))
    file = "/".join(filter(None, (*folders, f"{name}.md")))
    return file, "\n".join(["---", *block(keys), "---", ""]) if keys else ""


@pages.route("/write/<path:file>", methods=["GET", "POST"])
def edit(file: str) -> AnyResponse:
    with reading() as campaign:
        entry = next((each.entry for each in campaign.history if each.entry.file == file), None)
        if not (entry or is_note(file)) or not file_edits.is_editable(campaign.root, file):
            abort(404)
        try:
            text, prose = prose_of(campaign.root, file, entry)
        except CampaignError:
            return done("", url_for("files.edit", file=file))
        saved, typed = prose, forms.changed()
        prose = saved._replace(**{part: typed[part] for part in Prose._fields if part in typed})
        if not is_a_preview():
            save_file(file, with_prose(text, file, prose, entry))
            return done("Saved.", url_for("write.edit", file=file))
        is_a_sheet = any(
            each and each.file == file
            for each in (*campaign.roster.factions, campaign.roster.party)
        )
        return page(
            "editor",
            file=file,
            stem=stem(file),
            entry=entry,
            is_a_sheet=is_a_sheet,
            prose=prose,
            saved=saved,
            theirs="\n".join(filter(None, (saved.title, saved.front, saved.body)))
            if has_changed_elsewhere(file)
            else None,
            maps=map_fences(text),
            version=request.form.get("version") or digest_of(file),
            **_preview(file, text, prose),
        )


def _preview(file: str, text: str, prose: Prose) -> dict[str, object]:
    site, sources = live().preview(gm=False)
    entry = next((each.entry for each in sources.campaign.history if each.entry.file == file), None)
    try:
        draft = draft_page(
            sources, file, prose.body if entry else with_prose(text, file, prose, None)
        )
    except CampaignError as error:
        return {"html": "", "why": error.problems[0].what, "withheld": [], "named": []}
    home = url_for("site.show", edition="players")
    html = (
        "" if draft.page.hidden else site.renderer.prose(draft.page, lambda url: home + quoted(url))
    )
    named = named_on(draft.page, sources, hidden_names(sources, site.edition))
    return {"html": html, "why": draft.page.hidden, "withheld": draft.withheld, "named": named}


@pages.get("/names")
def names() -> Response:
    """What `[[` may be completed with: those that start with the letters, and then the rest."""
    wanted = flatten(request.args.get("start", ""))
    with reading() as campaign:
        files = campaign_files(campaign.root, campaign.settings.exclude)
        known = [side.name for side in campaign.turn().board.sides().values()]
        known += [
            *map(stem, _notes(campaign, files)),
            *(f.rpartition("/")[2] for f in files if is_media(f)),
        ]
    found = sorted({name for name in known if wanted in flatten(name)}, key=natural)
    found.sort(key=lambda name: not flatten(name).startswith((wanted, f"the {wanted}")))
    return jsonify(found[:MOST_NAMES])


@pages.post("/pictures")
def picture() -> Response:
    with reading() as campaign:
        file = take_picture(campaign)
        live().changed([file])
    name = file.rpartition("/")[2]
    return jsonify(
        f"\n```map\nimage: {name}\n```\n" if request.form.get("kind") == "map" else f"![[{name}]]"
    )


def _notes(campaign: Campaign, files: list[str] | None = None) -> list[str]:
    sheets = (*campaign.roster.factions, campaign.roster.party)
    ours = {each.file for each in sheets if each} | {each.entry.file for each in campaign.history}
    undone = f"{campaign.journal}/{UNDONE}/"
    files = campaign_files(campaign.root, campaign.settings.exclude) if files is None else files
    return [f for f in files if is_note(f) and f not in ours and not f.startswith(undone)]
