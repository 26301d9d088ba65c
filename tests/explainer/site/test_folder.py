import stat
from pathlib import Path

import pytest

from explainer.site.folder import LIST, check_folder, replace_folder
from games import InputError

OLD = {"index.html": b"old", "files/site-0123456789ab.js": b"old"}
NEW = {"index.html": b"new", "play/index.html": b"new"}
GOLDEN = Path(__file__).parent / "golden" / "list-version-1.json"


def contents(folder):
    files = (path for path in folder.rglob("*") if path.is_file() and path.name != LIST)
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}


@pytest.fixture
def site(tmp_path):
    replace_folder(tmp_path / "www" / "site", OLD)
    return tmp_path / "www" / "site"


def test_a_new_site_takes_the_place_of_a_released_one_whole(site):
    assert (site / LIST).read_bytes() == GOLDEN.read_bytes()
    (site / "files" / ".DS_Store").touch()
    replace_folder(site, NEW)
    assert contents(site) == NEW
    assert [*site.parent.iterdir()] == [site]


@pytest.mark.parametrize("name", ["marks.csv", ".git/HEAD", "files/mine.js", "CNAME"])
def test_other_peoples_files_are_named_and_left(site, name):
    (site / name).parent.mkdir(exist_ok=True)
    (site / name).write_bytes(b"mine")
    with pytest.raises(InputError, match=name.removesuffix("/HEAD")):
        replace_folder(site, NEW)
    assert contents(site) == OLD | {name: b"mine"}
    assert [*site.parent.iterdir()] == [site]


@pytest.mark.parametrize("listed", [None, b"", b"[]", b'{"files": 3}'])
def test_without_our_list_even_an_index_page_is_someone_elses(tmp_path, listed):
    (tmp_path / "index.html").touch()
    if listed is not None:
        (tmp_path / LIST).write_bytes(listed)
    with pytest.raises(InputError, match=r"index\.html"):
        check_folder(tmp_path)


def test_a_file_and_the_current_folder_are_refused(site, monkeypatch):
    with pytest.raises(InputError, match="is a file"):
        check_folder(site / "index.html")
    monkeypatch.chdir(site / "files")
    with pytest.raises(InputError, match="which you are in"):
        check_folder(site)


def test_the_old_site_stays_if_the_swap_fails(site, monkeypatch):
    rename = Path.rename

    def failing(path, target):
        if path.name == "new":
            raise OSError("No space left on device")
        return rename(path, target)

    monkeypatch.setattr(Path, "rename", failing)
    with pytest.raises(OSError, match="No space"):
        replace_folder(site, NEW)
    assert contents(site) == OLD


def test_a_web_server_can_read_it_and_a_link_to_it_stays_one(site, tmp_path):
    (tmp_path / "usual").mkdir()
    assert site.stat().st_mode == (tmp_path / "usual").stat().st_mode
    site.chmod(0o750)
    (link := tmp_path / "public").symlink_to(site)
    replace_folder(link, NEW)
    assert link.is_symlink()
    assert (contents(site), stat.S_IMODE(site.stat().st_mode)) == (NEW, 0o750)
