"""A certificate that only the test's own clients trust."""

import ssl
import subprocess

from tests.hosting.needs import program


def self_signed(folder, name):
    """Write `fullchain.pem` and `privkey.pem` for a name like `DNS:x.test`. Returns a client's context."""
    request = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 1 -subj /CN=test"
    files = f"-addext subjectAltName={name} -keyout privkey.pem -out fullchain.pem"
    command = [program("openssl"), *request.split(), *files.split()]
    subprocess.run(command, cwd=folder, check=True, capture_output=True)
    trusting = ssl.create_default_context(cafile=folder / "fullchain.pem")
    # The threaded WebSocket client now and then hangs in its handshake under TLS 1.3. Others do not.
    trusting.maximum_version = ssl.TLSVersion.TLSv1_2
    return trusting
