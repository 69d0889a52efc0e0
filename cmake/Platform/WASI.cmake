# CMake before 3.31 wants a file for each platform that it does not know. WASI needs no settings.
