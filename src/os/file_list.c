#include "os/file_list.h"

void files_free(Files *files) {
    for (int i = 0; i < files->count; i++) {
        free(files->list[i].name);
        free(files->list[i].bytes.data);
    }
}
