@echo off
rem Starts Minz, Maunz und Bello. Arguments are passed on to the game.
setlocal
title Minz, Maunz und Bello

set "python="
call :try py.exe -3
call :try python.exe
call :try python3.exe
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

rem Each name is tried out, because it may be a stub that only points to the Microsoft Store.
rem What it says is shown, because Python's install manager may now download a runtime.
:try
if defined python exit /b
if "%~$PATH:1"=="" exit /b
%* -c "import sys; sys.exit(sys.version_info < (3, 8))" 1>&2
if "%errorlevel%"=="0" set "python=%*"
exit /b
