# shellcheck shell=bash
# Debian's packages: installed on the system, or unpacked from another suite.

# shellcheck source-path=SCRIPTDIR
source "$(dirname "${BASH_SOURCE[0]}")/common.sh"

can_sudo() { have sudo && { [ -t 0 ] || sudo -n true 2>/dev/null; }; }

# Installs those of the named packages that are missing.
install_packages() {
  have apt-get || die "set-up needs Debian 12. On another system, install the equivalents of" \
    "these and build with CMake (docs/install.md): $*"
  local package missing=() installed as_root=()
  installed=$(dpkg-query -W -f='${db:Status-Status} ${Package}\n' "$@" 2>/dev/null || true)
  for package; do
    grep -qxF "installed $package" <<<"$installed" || missing+=("$package")
  done
  [ ${#missing[@]} -gt 0 ] || return 0

  if [ "$(id -u)" != 0 ]; then
    can_sudo ||
      die "installing packages needs root. As root, run: apt-get install ${missing[*]}"
    as_root=(sudo)
  fi
  say "installing ${missing[*]}"
  {
    "${as_root[@]}" apt-get update -q || say "some package lists are out of date"
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
      apt-get install -q -y --no-install-recommends "${missing[@]}"
  } >&2 || die "apt-get could not install ${missing[*]}"
}

# suite_apt SUITE ARGUMENTS...: runs apt-get on a suite of the system's Debian mirror, with a
# private state, so that the system's own lists and packages stay as they are.
suite_apt() {
  local suite=$1 state=$downloads/apt-$1 mirror
  local options=(-q -o "Dir::Etc::SourceList=$state/sources.list" -o Dir::Etc::SourceParts=-
    -o "Dir::State::Lists=$state/lists" -o "Dir::State::status=/dev/null"
    -o "Dir::Cache=$state/cache" -o "APT::Sandbox::User=$(id -un)" -o Acquire::Languages=none)
  # shellcheck disable=SC2016 # apt-get expands $(REPO_URI)
  mirror=$(apt-get indextargets --no-release-info --format '$(REPO_URI)' |
    grep -E '/debian/?$' | sed -n 1p) || die "apt's sources name no Debian mirror"
  mkdir -p "$state/lists/partial" "$state/cache/archives/partial"
  local key=/usr/share/keyrings/debian-archive-keyring.gpg
  printf "%s [signed-by=$key] %s %s main\n" deb "$mirror" "$suite" deb-src "$mirror" "$suite" \
    >"$state/sources.list"
  apt-get "${options[@]}" update
  apt-get "${options[@]}" "${@:2}"
}

# Replaces the packages in folder $1 with their files.
unpack_archives() {
  local archive
  for archive in "$1"/*.deb; do
    dpkg -x "$archive" "$1"
    rm "$archive"
  done
}

# unpack_packages SUITE PACKAGE... FOLDER
unpack_packages() {
  local folder=${*: -1}
  mkdir -p "$folder"
  (cd "$folder" && suite_apt "$1" download "${@:2:$#-2}")
  unpack_archives "$folder"
}

# unpack_with_dependencies SUITE PACKAGE... FOLDER: also all that they need, down to the C library.
unpack_with_dependencies() {
  local folder=${*: -1}
  mkdir -p "$folder"
  suite_apt "$1" install --yes --download-only --no-install-recommends \
    -o "Dir::Cache::Archives=$folder" "${@:2:$#-2}"
  rm -r "$folder"/{lock,partial}
  unpack_archives "$folder"
}

# download_source SUITE PACKAGE FOLDER
download_source() {
  mkdir -p "$3"
  (cd "$3" && suite_apt "$1" source --download-only --tar-only "$2")
}
