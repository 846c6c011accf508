@echo off
rem Runs Sabot on the JDK that JAVA_HOME names, or else on the one that "java" starts.
setlocal
for %%F in ("%~dp0..") do set "SABOT_HOME=%%~fF"
call :read_version
if %JDK% GEQ 25 goto run
rem The "java" on the PATH may be a shim outside any JDK, so it is asked for its directory.
for /f "tokens=1,2,*" %%A in ('java -XshowSettings:properties -version 2^>^&1') do if "%%A"=="java.home" set "JAVA_HOME=%%C"
call :read_version
if %JDK% GEQ 25 goto run
echo sabot: needs JDK 25 or later. Get one from https://adoptium.net, then set JAVA_HOME to it. 1>&2
exit /b 1

:read_version
set JDK=0
if not exist "%JAVA_HOME%\bin\javac.exe" exit /b
for /f "usebackq tokens=1,2 delims==" %%A in ("%JAVA_HOME%\release") do if "%%A"=="JAVA_VERSION" set "JDK=%%~B"
for /f "delims=.-+" %%V in ("%JDK%") do set "JDK=%%V"
exit /b

:run
"%JAVA_HOME%\bin\java.exe" --add-opens=java.base/java.lang=ALL-UNNAMED --enable-native-access=ALL-UNNAMED -XX:+UseSerialGC -XX:-UseG1GC -XX:-UseParallelGC -XX:-UseZGC --sun-misc-unsafe-memory-access=allow -Djava.awt.headless=true "-Dsabot.spark.bridge=%SABOT_HOME%\libexec\sabot-spark.jar" %SABOT_JAVA_OPTS% -cp "%SABOT_HOME%\lib\*" sabot.cli.Main %*
exit /b %ERRORLEVEL%
