# Sourced by the checkout's launchers, with SABOT_HOME set: builds a module when its sources have changed.
. "$SABOT_HOME/config/find-jdk.sh"
. "$SABOT_HOME/config/launch.sh"

is_build_current() {
  find_app current && read -r jdk <"$app/jdk" && [ "$jdk" = "$JAVA_HOME" ] || return 1
  # Directories count too, since they change when a file in them is deleted.
  [ -z "$(cd "$SABOT_HOME" && find . "$JAVA_HOME/release" \( -name target -o -name node_modules -o -name '.?*' -o -path '*/src/test' \) -prune -o \
    \( -path '*/src/main/*' -o -name pom.xml -o -path ./config/launch.sh -o -path "$JAVA_HOME/release" \) \
    -newer "$app/jdk" -print -quit 2>/dev/null)" ]
}

lock_build() {
  lock=$SABOT_HOME/target/build.lock
  until ln -s $$ "$lock" 2>/dev/null; do
    # If the link is missing, either the lock was just released, or creating it fails and ln prints the cause.
    holder=$(readlink "$lock") || { ln -s $$ "$lock" && break; } || [ -L "$lock" ] || exit 1
    if kill -0 "$holder" 2>/dev/null; then
      sleep 1
    elif [ "$(readlink "$lock")" = "$holder" ]; then
      rm -f "$lock"
    fi
  done
  trap 'rm -f "$lock"' EXIT
  trap 'exit 1' HUP INT TERM
}

build_app() {
  echo "sabot: building, which is needed once after each change to the sources" >&2
  new_app || exit 1
  echo "$JAVA_HOME" >"$app/jdk"
  if ! "$SABOT_HOME/build" -q -Dquick -Dmaven.test.skip -pl "$1" -am package </dev/null >"$app/build.log" 2>&1; then
    cat "$app/build.log" >&2
    rm -rf "$app"
    echo "sabot: the build failed" >&2
    exit 1
  fi
  cp "$SABOT_HOME/$1"/target/sabot-*[0-9].jar "$app/lib"
  { tr ':' '\n' <"$SABOT_HOME/$1/target/classpath"; echo; } | while IFS= read -r jar; do cp "$jar" "$app/lib"; done
  ${2:-}
  publish_app current
}

# ensure_built DIRECTORY MODULE [COMMAND]: sets $app. COMMAND is run on a new build.
ensure_built() {
  apps=$1
  ! is_build_current || return 0
  if ! mkdir -p "$apps" 2>/dev/null || [ ! -w "$SABOT_HOME/target" ]; then
    echo "sabot: needs to build, but cannot write to $SABOT_HOME/target" >&2
    exit 1
  fi
  lock_build
  is_build_current || build_app "$2" "${3:-}"
  rm -f "$lock"
  trap - EXIT HUP INT TERM
}
