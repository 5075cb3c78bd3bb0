"""A visitor's game reaches only those of the device's services that the kiosk's host names."""

from inspect import signature
from unittest.mock import Mock

from game.shell.kiosk.kiosk_host import KioskHost
from game.ui.runtime.host import Host

PASSED_ON = {
    "milliseconds",
    "prefers_reduced_motion",
    "prefers_high_contrast",
    "mirror",
    "announce",
    "forget_announcements",
    "play",
}


def test_only_the_listed_services_reach_the_device(monkeypatch):
    monkeypatch.setattr(Host, "send_mail", lambda host, text: None, raising=False)
    device = Mock(edits_text=True)
    host = KioskHost(device)
    for name in dir(Host):
        if not name.startswith("_") and callable(service := getattr(host, name)):
            service(**dict.fromkeys(signature(service).parameters))
    assert {name for name, _args, _named in device.mock_calls} == PASSED_ON


def test_nothing_else_of_the_device_shows_through():
    device = Mock()
    host = KioskHost(device)
    assert not (host.allows or host.site or host.offline or host.install or hasattr(host, "send_mail"))
    assert host.storage is not device.storage
