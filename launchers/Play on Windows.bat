@echo off
rem Starts Minz, Maunz und Bello. Arguments are passed on to the game.
setlocal
title Minz, Maunz und Bello

rem Each name is tried out, because "python" may be a stub that only opens the Microsoft Store.
set "python="
for %%P in ("py -3" "python" "python3") do if not defined python (
    %%~P -c "import sys; sys.exit(sys.version_info < (3, 8))" >nul 2>nul && set "python=%%~P"
)
if not defined python goto no_python

%python% "%~dp0bootstrap" %*
set "status=%errorlevel%"
rem After a double-click, the message would vanish with the console.
if not "%status%"=="0" if "%~1"=="" pause
exit /b %status%

:no_python
chcp 65001 >nul
type "%~dp0bootstrap\no-python.txt" 1>&2
if "%~1"=="" pause
exit /b 1
