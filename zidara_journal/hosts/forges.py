"""What each host of git repositories needs, to serve a branch as a site."""

from typing import NamedTuple

from zidara_journal.hosts.sizes import CODEBERG, GITHUB, GITLAB, Host

# GitLab serves only what a job called “pages” leaves in public/.
GITLAB_JOB = b"""\
pages:
  image: busybox
  script:
    - mkdir .site && cp -r ./* .site && mv .site public
  artifacts:
    paths: [public]
    expire_in: 1 hour
"""


class Forge(NamedTuple):
    # Blank for the repository's default branch.
    branch: str = ""
    address: str = ""
    # The step to take at the host, once. It may name the {branch}.
    advice: str = "Have your host serve the branch {branch}."
    # GitHub would otherwise run the site through Jekyll, which drops some files.
    files: tuple[tuple[str, bytes], ...] = ((".nojekyll", b""),)
    host: Host | None = None


def forge_at(host: str, path: str) -> Forge:
    """How a repository's host serves a branch. `path` is as in “owner/repository”."""
    owner, _, repository = path.partition("/")
    owner = owner.lower()
    if host == "github.com":
        advice = "On GitHub, under Settings and then Pages, deploy from the branch {branch}."
        if repository.lower() == f"{owner}.github.io":
            return Forge("", f"https://{owner}.github.io/", advice, host=GITHUB)
        return Forge("gh-pages", f"https://{owner}.github.io/{repository}/", advice, host=GITHUB)
    if host == "codeberg.org":
        folder = "" if repository == "pages" else f"{repository}/"
        advice = (
            "On Codeberg, add a Forgejo webhook to the site's address, for the branch {branch}."
        )
        return Forge("pages", f"https://{owner}.codeberg.page/{folder}", advice, host=CODEBERG)
    if "gitlab" in host.split("."):
        # A new project's address has a random part, so it doesn't follow from the URL.
        advice = "On GitLab, the address is under Deploy and then Pages. Let everyone see Pages."
        return Forge(
            "pages",
            "",
            advice,
            ((".gitlab-ci.yml", GITLAB_JOB),),
            GITLAB if host == "gitlab.com" else None,
        )
    return Forge()
