#!/bin/sh
# Replaces classic Robocode's launcher. As there, relative paths start at the installation directory.
set -eu
script=$(readlink -f "$0")
cd "${script%/*}"
exec bin/sabot "$@"
