import pytest

from cardsite.network import lan_address, own_names

LAPTOP = [("lo", "127.0.0.1"), ("docker0", "172.17.0.1"), ("tun0", "10.8.0.2"), ("wlan0", "172.20.10.3")]


@pytest.mark.parametrize(
    ("host", "interfaces", "address"),
    [
        ("0.0.0.0", LAPTOP, "172.20.10.3"),
        ("10.8.0.2", LAPTOP, "10.8.0.2"),
        ("127.0.0.1", LAPTOP, ""),
        ("0.0.0.0", [("lo", "127.0.0.1"), ("eth0", "169.254.3.4")], ""),
    ],
)
def test_friends_are_given_the_address_that_their_phones_can_reach(host, interfaces, address):
    assert lan_address(host, interfaces) == address


def test_every_address_of_the_machine_is_one_of_its_names():
    assert {"localhost", "[::1]", "10.8.0.2", "172.20.10.3"} <= set(own_names("::", LAPTOP))
