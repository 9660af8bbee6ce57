#!/bin/sh
# Usage: docker-entrypoint.sh USER COMMAND...
# Compose mounts a secret with its owner and mode on the host, so USER may be unable to read it. When started as root,
# give USER a private copy of $TUTOR_LOGINS, then drop privileges.
set -eu
user=$1
shift
[ "$(id -u)" = 0 ] || exec "$@"

if [ -n "${TUTOR_LOGINS:-}" ]; then
  directory=$(mktemp -d)
  install -o "$user" -m 400 "$TUTOR_LOGINS" "$directory/logins"
  chown "$user" "$directory"
  export TUTOR_LOGINS="$directory/logins"
fi
HOME=$(getent passwd "$user" | cut -d: -f6)
export HOME
exec setpriv --reuid "$user" --regid "$(id -g "$user")" --init-groups --no-new-privs "$@"
