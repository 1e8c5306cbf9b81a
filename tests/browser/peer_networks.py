"""Small networks in Linux namespaces, with no link to the machine's own. They need root and iproute2."""

import os
import shlex
import subprocess
import sys

from tests.browser.harness import SUB_PATH, chromium_options
from tools.install import find_chromium
from tools.project import ROOT

STUN_ADDRESS = "198.51.100.1"  # A range kept for documentation; here it exists only inside the namespaces.
SITE_PORT = 8000
SITE_URL = f"http://127.0.0.1:{SITE_PORT}{SUB_PATH}"

# A home router: it rewrites what goes out, and drops whatever comes in unasked.
ROUTER_RULES = """
table ip home {
    chain out { type nat hook postrouting priority srcnat; oifname "wan" masquerade; }
    chain unasked { type filter hook input priority filter; iifname "wan" drop; }
    chain through { type filter hook forward priority filter; iifname "wan" ct state new drop; }
}
"""
SERVE = f"""
import pathlib, sys
from tools.server import SiteServer
SiteServer(pathlib.Path(sys.argv[1]), port={SITE_PORT}, prefix={SUB_PATH!r}).start()
print("serving", flush=True)
sys.stdin.read()
"""
PYTHON_ENVIRONMENT = os.environ | {"PYTHONPATH": os.pathsep.join(map(str, (ROOT / "py", ROOT)))}


def chromium_options_behind(launcher):
    """Return the options of a Chromium with no loopback candidates to help it, and free to resolve `.local` names."""
    flags = [flag for flag in chromium_options()["args"] if "loopback" not in flag and "resolver" not in flag]
    return {"executable_path": launcher, "args": flags}


class Networks:
    def __init__(self, folder):
        self._folder = folder
        self._names, self._processes = [], []

    def close(self):
        for process in self._processes:
            process.kill()
            process.communicate()
        for name in self._names:
            subprocess.run(["ip", "netns", "delete", name], check=True)

    def one_wifi(self):
        """Return two devices on one switch, with a gateway that leads nowhere."""
        switch = self._switch("wifi", "192.168.7.1")
        return [self._attach(self._add(f"phone{n}"), "eth0", switch, f"192.168.7.{10 + n}") for n in (1, 2)]

    def two_homes(self, symmetric=False):
        """Return two devices, each behind a NAT of its own, with a STUN and TURN server between the two."""
        rules = ROUTER_RULES.replace("masquerade", "masquerade fully-random") if symmetric else ROUTER_RULES
        internet = self._switch("internet", STUN_ADDRESS)
        devices = []
        for n in (1, 2):
            router = self._attach(self._switch(f"router{n}", f"10.0.{n}.1"), "wan", internet, f"198.51.100.{10 + n}")
            self.run(router, "sysctl -qw net.ipv4.ip_forward=1")
            self.run(router, "nft -f -", input=rules)
            devices.append(self._attach(self._add(f"laptop{n}"), "eth0", router, f"10.0.{n}.2"))
        files = ["--log-file", self._folder / "stun.log", "--pidfile", self._folder / "stun.pid"]
        options = ["-n", "--no-cli", "--no-tls", "--no-dtls", "--listening-ip", STUN_ADDRESS]
        account = ["--lt-cred-mech", "--realm", "test", "--user", "ann:secret", "--db", self._folder / "turn.db"]
        self._start(internet, "turnserver", *options, *account, *files, stdout=subprocess.DEVNULL)
        return devices

    def serve(self, device, site):
        """Give a device its own copy of the site, as if it had the app already."""
        server = self._start(device, sys.executable, "-c", SERVE, site, stdout=subprocess.PIPE, env=PYTHON_ENVIRONMENT)
        assert server.stdout.readline() == b"serving\n"

    def run_module(self, device, module, *arguments):
        command = ["ip", "netns", "exec", device, sys.executable, "-m", module, *map(str, arguments)]
        subprocess.run(command, check=True, env=PYTHON_ENVIRONMENT, timeout=900)

    def chromium_launcher(self, device, playwright):
        """Return a program that runs Chromium inside a device."""
        program = find_chromium() or playwright.chromium.executable_path
        script = self._folder / device
        script.write_text(
            f'#!/bin/sh\nexec ip netns exec {device} {shlex.quote(str(program))} "$@"\n', encoding="utf-8"
        )
        script.chmod(0o755)
        return script

    def run(self, name, command, **options):
        subprocess.run(["ip", "netns", "exec", name, *command.split()], check=True, text=True, **options)

    def _start(self, name, *command, **options):
        command = ["ip", "netns", "exec", name, *map(str, command)]
        self._processes.append(subprocess.Popen(command, stdin=subprocess.PIPE, **options))
        return self._processes[-1]

    def _add(self, role):
        name = f"breakroom-{os.getpid()}-{role}"
        subprocess.run(["ip", "netns", "add", name], check=True)
        self._names.append(name)
        self.run(name, "ip link set lo up")
        return name

    def _switch(self, role, address):
        name = self._add(role)
        self.run(name, "ip link add lan up type bridge mcast_snooping 0")
        self.run(name, f"ip address add {address}/24 dev lan")
        return name

    def _attach(self, name, interface, switch, address):
        subnet, _, number = address.rpartition(".")
        self.run(name, f"ip link add {interface} type veth peer name port{number} netns {switch}")
        self.run(switch, f"ip link set port{number} master lan up")
        self.run(name, f"ip address add {address}/24 dev {interface}")
        self.run(name, f"ip link set {interface} up")
        self.run(name, f"ip route add default via {subnet}.1")
        return name
