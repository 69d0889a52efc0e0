#include "grader/run/program.h"

#include "base/text/words.h"
#include "os/encoding.h"
#include "os/scratch.h"

static const File *files_end(const Program *program) {
    return program->files.list + program->files.count;
}

static void count_in(const File *file, Language language, const char *function, Mentions *mentions) {
    char *code = source_code(file->bytes.data, language);
    source_count_mentions(code, language, function, mentions);
    free(code);
}

static bool has_main_function(const File *file) {
    Mentions mentions = {0};
    count_in(file, LANGUAGE_C, "main", &mentions);
    return mentions.definitions + mentions.uses > 0;
}

static bool is_brought_in(const Program *program, const File *file) {
    for (const File *other = program->files.list; other < files_end(program); other++)
        if (other != file && source_has_ending(other->name) &&
            source_brings_in(other->bytes.data, path_name(file->name)))
            return true;
    return false;
}

static bool can_start(const Program *program, const File *file, Language language) {
    return !languages[language].is_compiled ? !is_brought_in(program, file) : has_main_function(file);
}

static bool logs(const File *file) {
    return source_has_ending(file->name) && strstr(file->bytes.data, "@recreo");
}

/* Among versions of one program, the longest is taken for the last. */
static size_t claim_to_be_main(const Program *program, const File *file, Language language) {
    const char *name = path_name(file->name);
    const char *stem = text_add_part(TEXT(LANG_EN, TEXT_WORD), name, strcspn(name, "."));
    bool is_called_main = word_find(stem, WORDS("main", "principal")) >= 0;
    size_t rank = (can_start(program, file, language) ? 4U : 0U) + (logs(file) ? 2U : 0U) + is_called_main;
    return rank * 2 * MAX_FILE_BYTES + file->bytes.size + 1;
}

/* Python runs in the folder of its main file, and sees nothing above it. NULL for a file that is left behind.
 */
static const char *staged_name(const Program *program, const File *file) {
    const char *main_name = program->main->name;
    size_t folder_length =
        !languages[program->language].is_compiled ? (size_t)(path_name(main_name) - main_name) : 0;
    return strncmp(file->name, main_name, folder_length) == 0 ? file->name + folder_length : NULL;
}

static bool is_compiled_with_main(const Program *program, const File *file) {
    Language language;
    return languages[program->language].is_compiled && file != program->main &&
           language_of_file(file->name, &language) && languages[language].is_compiled &&
           (language == LANGUAGE_JAVA) == (program->language == LANGUAGE_JAVA) && !has_main_function(file) &&
           !is_brought_in(program, file);
}

static void list_sources(Program *program) {
    /* With "./", no name can be taken for an option. */
    int count = 0;
    program->sources[count++] = path_join(".", staged_name(program, program->main));
    for (const File *file = program->files.list; file < files_end(program); file++)
        if (is_compiled_with_main(program, file)) program->sources[count++] = path_join(".", file->name);
}

/* Python reads UTF-8, unless the file declares another encoding at its top. C's compiler takes any bytes. */
static bool must_be_utf8(const File *file) {
    enum { TOP_BYTES = 100 };
    Language language;
    if (!language_of_file(file->name, &language)) return false;
    if (languages[language].is_compiled) return language == LANGUAGE_JAVA;
    const char *word = strstr(file->bytes.data, "coding");
    bool is_declared = word && word - file->bytes.data < TOP_BYTES && word[6] && strchr(":=", word[6]);
    return !is_declared;
}

bool program_choose(Program *program, Text *error) {
    for (File *file = program->files.list; file < files_end(program); file++)
        if (must_be_utf8(file) && !encoding_decode(&file->bytes, error)) return false;
    size_t best = 0;
    int starters = 0;
    for (const File *file = program->files.list; file < files_end(program); file++) {
        Language language;
        if (!language_of_file(file->name, &language)) continue;
        starters += can_start(program, file, language);
        size_t claim = claim_to_be_main(program, file, language);
        if (claim <= best) continue;
        best = claim;
        program->main = file;
        program->language = language;
    }
    if (!program->main)
        return refuse(error, "It holds no program in Python (.py), C (.c), C++ (.cpp) or Java (.java).");
    program->rivals = max_int(starters - 1, 0);
    list_sources(program);
    return true;
}

Mentions program_mentions(const Program *program, const char *function) {
    Mentions mentions = {0};
    for (const File *file = program->files.list; file < files_end(program); file++) {
        Language language = LANGUAGE_C;
        bool is_rival = language_of_file(file->name, &language) && file != program->main &&
                        can_start(program, file, language);
        if (source_has_ending(file->name) && !is_rival) count_in(file, language, function, &mentions);
    }
    return mentions;
}

static bool write_file(const char *folder, const char *name, const char *bytes, size_t size, Text *error) {
    char *path = path_join(folder, name);
    bool written = path_is_taken(path) || scratch_write(path, bytes, size, error);
    free(path);
    return written;
}

static void add_formula_call(const Program *program, const char *formula, Text *source) {
    Mentions mentions = program_mentions(program, formula);
    if (mentions.definitions == 0 || mentions.arguments != 3 || mentions.is_member) return;
    text_printf(source,
                "\n#ifdef __cplusplus\nextern \"C\"\n#endif\n"
                "double recreo_formula(int a, int b, int c) { return %s(a, b, c); }\n",
                mentions.spelling);
}

/* The helpers of Python and Java mark the functions themselves, and need only their names. */
static bool stage_traced(const Program *program, const TracedFunctions *traced, const char *folder,
                         Text *error) {
    char *copy = path_join(folder, ".traced");
    Text text = text_new(LANG_EN);
    for (int i = 0; i < traced->count; i++) text_printf(&text, "%s\n", traced->names[i]);
    bool written = write_file(copy, "functions", text.chars, text.length, error);
    bool is_copied =
        traced->count > 0 && languages[program->language].is_compiled && program->language != LANGUAGE_JAVA;
    for (const File *file = program->files.list; is_copied && file < files_end(program) && written; file++) {
        if (!source_has_ending(file->name)) continue;
        marking_add_source(text_clear(&text), file->bytes.data, traced);
        if (traced->formula && file == program->main) add_formula_call(program, traced->formula, &text);
        written = write_file(copy, file->name, text.chars, text.length, error);
    }
    text_free(&text);
    free(copy);
    return written;
}

bool program_stage(const Program *program, const TracedFunctions *traced, const char *folder, Text *error) {
    for (const File *file = program->files.list; file < files_end(program); file++) {
        const char *name = staged_name(program, file);
        if (name && !write_file(folder, name, file->bytes.data, file->bytes.size, error)) return false;
    }
    return stage_traced(program, traced, folder, error);
}

bool program_may_print_rows(const Program *program) {
    for (const File *file = program->files.list; file < files_end(program); file++)
        if (logs(file)) return true;
    return false;
}

void program_free(Program *program) {
    for (int i = 0; program->sources[i]; i++) free(program->sources[i]);
    files_free(&program->files);
}
