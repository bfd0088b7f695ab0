"""These tests need a built site, so they run only when CARDGEN_SITE names its folder, as it does in CI."""

import os
from pathlib import Path

import pytest

from tests.support.static_host import hosting

SITE = os.environ.get("CARDGEN_SITE") and Path(os.environ["CARDGEN_SITE"]).resolve()
collect_ignore_glob = [] if SITE else ["test_*.py"]


@pytest.fixture(scope="session")
def site():
    return SITE


@pytest.fixture
def host(site):
    with hosting(site) as served:
        yield served


@pytest.fixture
def address(host):
    return host.address
