# shellcheck shell=bash
# What the scripts in this folder share. Source it; it leaves the working directory alone.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
java=${JAVA_HOME:+$JAVA_HOME/bin/}java

fail() {
  printf '%s\n' "$@" >&2
  exit 1
}

has() {
  local name
  for name; do
    PATH=$PATH:/usr/sbin:/usr/libexec command -v "$name" >/dev/null && return
  done
  return 1
}

require_java() {
  local version
  version=$("$java" -version 2>&1 | sed -n 's/.* version "\([0-9]*\).*/\1/p') || true
  ((${version:-0} >= 25)) || fail "Vitrine needs Java 25 or later, on the PATH or in JAVA_HOME. Found: ${version:-none}."
}

maven() {
  has mvn || fail "Building Vitrine needs Maven 3.10 or later, as mvn on the PATH."
  (cd "$root" && mvn --batch-mode --no-transfer-progress "$@")
}

# Folders count as sources too, since deleting a file changes only its folder's time. A jar's age is that of
# its inode: Spring Boot gives every jar the same modification time, for reproducible builds.
is_current() {
  [[ -f $1 && -z $(cd "$root" && find . \( -name target -o -name node_modules -o -name .git \) -prune -o \
    \( -name pom.xml -o -path '*/src/main/*' -o -path './demo/*' \) -newermc "$1" -print -quit 2>/dev/null) ]]
}

# build_if_needed JAR...: builds the jars, each MODULE/target/NAME.jar, unless all are newer than every source.
build_if_needed() (
  mkdir -p "$root/target"
  exec 9>"$root/target/build.lock"
  if has flock; then flock 9; fi

  local jar modules=() stale=false
  for jar; do
    modules+=("${jar%/target/*}")
    is_current "$root/$jar" || stale=true
  done
  $stale || return 0

  echo "Building Vitrine. The first build also downloads its libraries." >&2
  maven --quiet -Dquick -DskipTests --also-make --projects "$(IFS=,; echo "${modules[*]}")" package \
    >"$root/target/build.log" 2>&1 || fail "The build failed:" "$(tail -n 40 "$root/target/build.log")"
  # Maven leaves an unchanged jar alone.
  for jar; do touch -c "$root/$jar"; done
)

# build_cluster JAR...: builds these jars and every service.
build_cluster() {
  local folder jars=("$@")
  for folder in "$root"/*-service "$root"/*-worker; do
    jars+=("${folder##*/}/target/vitrine-${folder##*/}-app.jar")
  done
  build_if_needed "${jars[@]}"
}

# install_missing PACKAGE...: installs those of redis, mariadb, chromium, nginx-lua and other programs that are not there.
install_missing() {
  local name packages=() formulae=() as_root=()
  for name; do
    case $name in
      redis) has redis-server valkey-server || { packages+=(redis-server) formulae+=(redis); } ;;
      mariadb) has mariadbd mysqld || { packages+=(mariadb-server) formulae+=(mariadb); } ;;
      chromium) has chromium chromium-browser google-chrome || { packages+=(chromium) formulae+=(chromium); } ;;
      nginx-lua)
        [[ -x /usr/sbin/nginx && -f /usr/lib/nginx/modules/ngx_http_lua_module.so &&
          -f /usr/share/lua/5.1/nginx/redis.lua && -d /usr/share/lua/5.1/cjson ]] ||
          { packages+=(nginx libnginx-mod-http-lua lua-nginx-redis lua-cjson) formulae+=(nginx); } ;;
      *) has "$name" || { packages+=("$name") formulae+=("$name"); } ;;
    esac
  done
  ((${#packages[@]})) || return 0

  local advice=("Missing: ${formulae[*]}. Install with your package manager, then run this again:"
    "  Debian, Ubuntu: sudo apt-get install ${packages[*]}"
    "  macOS:          brew install ${formulae[*]}")
  ((EUID == 0)) || as_root=(sudo --non-interactive)
  { has apt-get && "${as_root[@]}" true 2>/dev/null; } || fail "${advice[@]}"
  echo "Installing ${packages[*]}" >&2
  {
    "${as_root[@]}" apt-get --quiet update &&
      "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get --quiet --yes --no-install-recommends install "${packages[@]}"
  } >&2 || fail "${advice[@]}"
}
