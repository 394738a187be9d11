"""The versions of all that a build fetches, and the hashes of what it hands on to the site's visitors.

They change together: Pyodide's version decides Python's and the platform, and mypy's decides librt's.
"""

PYODIDE = "314.0.8"
PYODIDE_INTEGRITY = "sha512-74Wq1kXOC+CCEzAfxuRAO701nAcCMLjf8NrwvWpu8S41dVMXwXmLQ05dYB+F4e46AdnGo0oq7YHSVUpHsoarLQ=="
FZSTD = "0.1.1"
FZSTD_INTEGRITY = "sha512-dkuVSOKKwh3eas5VkJy1AW1vFpet8TA/fGmVA5krThl8YcOVE/8ZIoEA1+U1vEn5ckxxhLirSdY837azmbaNHA=="

PYTHON = "3.14"
UV = "uv>=0.9"
PLATFORM = "pyemscripten_2026_0_wasm32"
EXTENSION_SUFFIX = ".cpython-314-wasm32-emscripten.so"

COMPILERS = ("librt==0.17.0", "mypy==2.5.0", "setuptools==84.2.1", "ziglang==0.17.1")

WHEELS = {
    "chardet==7.8.0": "e3cb7e2dd1522269dc1ac66be97f7c15275d302d08038e43d1cf605fbc63bd11",
    "librt==0.17.0": "b3132402abc0063823c91012bb74ae02787c8f77086e659f9b41655d3ef18b71",
    "mypy-extensions==1.2.0": "993e7a20aa5671eb41a7132cf555af30062da99729601601b9a8382b11cae768",
    "openskill==6.2.0": "7c9cf8447181a5402793afe9230058ae1091ceb7fc0364b9ab3eb51e9eac1ac9",
    "typing-extensions==4.16.0": "481caa481374e813c1b176ada14e97f1f67a4539ce9cfeb3f350d78d6370c2e8",
}
