# shellcheck shell=bash
# Packages from conda-forge, and the HIP runtime among them.

# shellcheck source-path=SCRIPTDIR
source "$(dirname "${BASH_SOURCE[0]}")/common.sh"

# conda_prefix [--no-deps] PACKAGE... FOLDER
conda_prefix() {
  local tool
  tool=$(type -P micromamba mamba conda | sed -n 1p) || true
  [ -n "$tool" ] || die "set-up needs micromamba, mamba or conda on the PATH to download" \
    "${*:1:$#-1}. To install one, see https://mamba.readthedocs.io"
  "$tool" create --yes --override-channels --channel conda-forge --prefix "${*: -1}" "${@:1:$#-1}" ||
    die "$tool could not download ${*:1:$#-1}"
}

# conda-forge's HIP needs one function, __cxa_call_terminate, that Debian 12's libstdc++ lacks,
# so it would not load into a program that has loaded that libstdc++. This links HIP against a
# bridge that adds the function to whichever libstdc++ the program uses. HIP's code is untouched.
bridge_libstdcxx() {
  local library libraries bridge=libstdc++-bridge.so
  mapfile -t libraries < <(realpath "$1"/lib/lib{amdhip64,hsa-runtime64}.so)
  llvm-objdump-22 -p "${libraries[@]}" | grep -oE '(GLIBCXX|CXXABI)_[0-9.]+' | sort -uV |
    sed 's/$/ {};/; /CXXABI_1.3.15/s/{}/{ __cxa_call_terminate; }/' >"$1/bridge.map"
  clang++-22 -fuse-ld=lld -shared -fPIC -Xlinker "--version-script=$1/bridge.map" \
    -Wl,-soname,$bridge -o "$1/lib/$bridge" -x c++ - <<'EOF'
#include <exception>
extern "C" void __cxa_call_terminate(void *) { std::terminate(); }
EOF
  for library in "${libraries[@]}"; do
    # A new file, as the old one is a hard link into conda's own cache.
    patchelf --replace-needed libstdc++.so.6 $bridge --output "$library.new" "$library"
    mv "$library.new" "$library"
  done
}

download_hip() {
  conda_prefix hip-runtime-amd=6.3.3 "$1"
  bridge_libstdcxx "$1"
}

# Whether the user's ROCm has the file $1.
rocm_has() { [ -e "${ROCM_PATH:-/opt/rocm}/$1" ]; }

provide_hip() {
  rocm_has lib/libamdhip64.so && rocm_has include/hsa/hsa_ext_amd.h && return
  provide hip-6.3.3 download_hip
  ln -sfn hip-6.3.3 "$downloads/hip"
}
