"""nginx in front of some servers, with the settings of docs/hosting.md."""

import re
import subprocess
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from time import sleep

from tests.server import ROOT, free_port

CONFIGURATION = """
daemon off; pid nginx.pid; error_log error.log; worker_rlimit_nofile 8192;
events {{ worker_connections 4096; }}
http {{
    access_log off;
    upstream spades {{ {servers} }}
    server {{
        listen 127.0.0.1:{port} {tls};
        ssl_certificate cert.pem;
        ssl_certificate_key key.pem;
        {buffers}
        {location}
    }}
}}
"""
CERTIFICATE = (
    "openssl req -x509 -newkey rsa:2048 -nodes -subj /CN=localhost -keyout key.pem -out cert.pem"
)


@contextmanager
def proxying(ports, *, tls=False, retries=True):
    """Gives its address. Without retries, every failure reaches the page."""
    hosting = (ROOT / "docs" / "hosting.md").read_text(encoding="utf-8")
    location, port = re.search(r"location / {.*?}", hosting, re.DOTALL)[0], free_port()
    if not retries:
        location = re.sub("proxy_next_upstream .*;", "proxy_next_upstream off;", location)
    upstream = re.search(r"server 127.0.0.1:8000.*;", hosting)[0]
    servers = " ".join(upstream.replace("8000", str(each)) for each in ports)
    buffers = " ".join(
        re.findall(r"(?:large_client_header_buffers|proxy_buffer_size) .*;", hosting)
    )
    secure = re.search(r"listen 443 (.*);", hosting)[1] if tls else ""
    text = CONFIGURATION.format(
        servers=servers, buffers=buffers, port=port, tls=secure, location=location
    )
    with TemporaryDirectory() as folder:
        subprocess.run(CERTIFICATE.split(), cwd=folder, check=True, capture_output=True)
        Path(folder, "nginx.conf").write_text(text)
        with subprocess.Popen(["nginx", "-p", folder, "-c", "nginx.conf"]) as nginx:
            try:
                sleep(1)
                yield f"http{'s' * tls}://127.0.0.1:{port}"
            finally:
                nginx.terminate()
