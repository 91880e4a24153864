#!/bin/sh
# The `tabletop` command of an installed rig. Under sudo it works on the service's data.
program=/opt/tabletop/venv/bin/tabletop
data=/var/lib/tabletop

if [ "$(id -u)" != 0 ]; then
  case "$*" in
    *--data* | *--help*) ;;
    pin* | backup* | restore*)
      echo "The rig's data is private. Run: sudo tabletop $1" >&2
      exit 1
      ;;
  esac
  exec "$program" "$@"
fi

# The command stays root so that it can reach a backup anywhere. The service must still own its data.
trap '[ ! -d "$data" ] || chown -R -h tabletop: "$data"' EXIT
trap 'exit 130' HUP INT TERM
XDG_DATA_HOME=${data%/*} "$program" "$@"
