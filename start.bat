@echo off
rem Double-click to set up and open the course. Options go to `logitlab start`.
setlocal
title logitlab
rem UTF-8, for the Sinhala.
chcp 65001 >nul

if not exist "%~dp0launch.py" goto still_zipped

rem Without Python, `python` may still exist, as a link to the Microsoft Store. So try each.
set "NEW_ENOUGH=import sys; sys.exit(sys.hexversion < 0x030E0000)"
set "PYTHON=py -3"
%PYTHON% -c "%NEW_ENOUGH%" >nul 2>nul
if "%errorlevel%"=="0" goto launch
set "PYTHON=python"
%PYTHON% -c "%NEW_ENOUGH%" >nul 2>nul
if "%errorlevel%"=="0" goto launch

type "%~dp0docs\no-python.txt"
rem Notepad can join Sinhala letters, which most consoles cannot.
start "" notepad "%~dp0docs\no-python.txt"
goto failed

:launch
%PYTHON% "%~dp0launch.py" start %*
if "%errorlevel%"=="0" exit /b 0
goto failed

:still_zipped
echo Right-click the zip file and choose "Extract All". Then double-click start.bat in the new folder.
echo Zip file එක right-click කරලා "Extract All" තෝරන්න. ඊට පස්සේ අලුත් folder එකේ start.bat එක double-click කරන්න.

:failed
rem Keep the window open, so that the message can be read.
pause
exit /b 1
