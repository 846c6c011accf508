@echo off
rem Replaces classic Robocode's launcher. As there, relative paths start at the installation directory.
setlocal
cd /d "%~dp0"
call bin\sabot.cmd %*
exit /b %ERRORLEVEL%
