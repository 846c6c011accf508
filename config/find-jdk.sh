# Sourced by launchers. Sets JAVA_HOME to a JDK 25 or later, or exits with installation instructions,
# and prepares the environment for it.

# use_jdk DIRECTORY: exports JAVA_HOME if DIRECTORY is a JDK 25 or later, and fails otherwise.
use_jdk() {
  [ -x "$1/bin/javac" ] && [ -r "$1/release" ] || return 1
  while IFS='="' read -r key _ version _; do
    [ "$key" = JAVA_VERSION ] && [ "${version%%[!0-9]*}" -ge 25 ] && export JAVA_HOME="$1" && return 0
  done <"$1/release"
  return 1
}

# A version manager's shim is a script, not a link, so only the JVM that it starts can report its directory.
query_java_home() {
  java -XshowSettings:properties -version 2>&1 </dev/null | sed -n 's/^ *java\.home = //p'
}

find_jdk() {
  use_jdk "${JAVA_HOME:-}" && return
  javac_path=$(command -v javac) && javac_path=$(readlink -f "$javac_path") && use_jdk "${javac_path%/bin/javac}" && return
  use_jdk "$(query_java_home)" && return
  for candidate in /usr/lib/jvm/* /Library/Java/JavaVirtualMachines/*/Contents/Home \
    /opt/homebrew/opt/openjdk*/libexec/openjdk.jdk/Contents/Home "${HOME:-}"/.sdkman/candidates/java/* "${HOME:-}"/.jdks/*; do
    use_jdk "$candidate" && return
  done
  echo "sabot: needs JDK 25 or later. Get one from https://adoptium.net or with 'sdk install java 25-tem', then set JAVA_HOME to it." >&2
  exit 1
}

# The JVM takes the encoding of file names from the locale, and under C, POSIX or a missing locale that is ASCII.
use_utf8_file_names() {
  case $(locale charmap 2>/dev/null) in
    ANSI_X3.4-1968 | US-ASCII | '') export LC_ALL=C.UTF-8 ;;
  esac
}

# Every JVM reads these variables. A second garbage collector stops it, and -verbose prints among the results.
remove_conflicting_jvm_options() {
  for variable in JAVA_TOOL_OPTIONS JDK_JAVA_OPTIONS _JAVA_OPTIONS; do
    eval "options=\${$variable:-}"
    [ -n "$options" ] || continue
    options=$(printf '%s\n' "$options" | sed -E 's/-XX:\+Use(G1|Parallel|Z|Shenandoah|Epsilon)GC|-verbose:(gc|class|module|jni)//g')
    case $options in
      *[!\ ]*) export "$variable=$options" ;;
      *) unset "$variable" ;;
    esac
  done
}

find_jdk
use_utf8_file_names
remove_conflicting_jvm_options
