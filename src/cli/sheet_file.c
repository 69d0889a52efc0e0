#include "cli/sheet_file.h"

#include "base/text/words.h"
#include "os/encoding.h"

bool sheet_file_read_separator(const Arguments *arguments, char *separator, Text *error) {
    const char *typed = arguments->value[FLAG_SEPARATOR];
    if (!typed) return true;
    if (!arguments->value[FLAG_CSV]) return refuse(error, "--separator only goes with --csv.");
    int found = word_find(typed, WORDS(",", ";", "\t", "comma", "semicolon", "tab"));
    if (found < 0)
        return refuse(error, "%s must be %s, not '%s'.", "--separator", tr(error->lang, "',', ';' or tab"),
                      SAFE(typed));
    *separator = ",;\t"[found % 3];
    return true;
}

bool sheet_file_open(SheetFile *sheet, const Arguments *arguments, bool (*is_own)(const char *text),
                     Text *error) {
    const char *path = arguments->value[FLAG_CSV];
    sheet->path = path;
    sheet->separator = ',';
    if (!sheet_file_read_separator(arguments, &sheet->separator, error)) return false;
    if (!path || path_kind(path) != PATH_FILE || path_is_output(path)) return true;
    Bytes bytes = {0};
    Text *unused = TEXT(LANG_EN, TEXT_WORD);
    bool read = file_read(path, &bytes, unused) && encoding_decode(&bytes, unused);
    bool replaceable = read && (bytes.size == 0 || is_own(bytes.data));
    free(bytes.data);
    return replaceable || sheet_file_refuse(sheet, error);
}

bool sheet_file_refuse(const SheetFile *sheet, Text *error) {
    return refuse(error,
                  "--csv would write over '%s', which is not a gradebook of Recreo's. Choose another name.",
                  SAFE(sheet->path));
}

bool sheet_file_write(const SheetFile *sheet, char *text, Text *error) {
    Text *cause = TEXT(error->lang, TEXT_LINE);
    bool written = file_write(sheet->path, text, strlen(text), cause);
    free(text);
    return written || refuse(text_then(error, "\n"), "Cannot write the gradebook '%s'. %s", SAFE(sheet->path),
                             cause->chars);
}
