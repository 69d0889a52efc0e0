/* Thin doors to the game's own rules. */
#include "recreo/acumula_tesoros.h"

#include "games/tesoros/tesoros.h"
#include "os/time.h"

#include <stdio.h>

enum { EACH = sizeof((Coleccion){0}.armas) / sizeof(int) };

/* The assignment's functions take no generator, so there has to be a global one. */
static Chance shared_chance;
static bool seeded;

void sembrarAzar(uint64_t semilla) {
    shared_chance = chance_start(semilla, 0);
    seeded = true;
}

static int next_outcome(StepKind stream, int outcomes) {
    if (!seeded) sembrarAzar(time_entropy());
    return chance_outcome(&shared_chance, stream, outcomes);
}

static TesorosRules default_rules(void) {
    Variant variant = variant_default(&tesoros_game);
    TesorosRules rules;
    tesoros_mechanics.prepare(&variant, &rules);
    return rules;
}

static int *cells_of(Coleccion *coleccion, Item item) {
    if (item == ITEM_WEAPON) return coleccion->armas;
    return item == ITEM_PROVISION ? coleccion->viveres : coleccion->tesoros;
}

Coleccion asignarPosicionElementos(void) {
    TesorosRules rules = default_rules();
    TesorosState state;
    tesoros_mechanics.start(&rules, &state);
    while (state.phase == STEP_LAYOUT)
        tesoros_mechanics.apply(
            &rules, &state, next_outcome(STEP_LAYOUT, tesoros_mechanics.next_step(&rules, &state).outcomes),
            NULL);

    Coleccion coleccion = {0};
    int found[ITEM_KINDS + 1] = {0};
    for (int cell = 1; cell <= rules.length; cell++) {
        Item item = (Item)state.item[cell];
        if (item != ITEM_NONE) cells_of(&coleccion, item)[found[item]++] = cell;
    }
    return coleccion;
}

int LanzarDado(void) {
    return next_outcome(STEP_DIE, DIE_FACES) + 1;
}

int generarEstado(void) {
    return tesoros_mood_of(next_outcome(STEP_SPIN, ITEM_KINDS));
}

/* Where the collection lists this cell for this item, or NULL. There is no cell 0: that marks what was taken.
 */
static int *find(Coleccion *coleccion, Item item, int cell) {
    for (int i = 0; coleccion && cell > 0 && i < EACH; i++)
        if (cells_of(coleccion, item)[i] == cell) return &cells_of(coleccion, item)[i];
    return NULL;
}

void mostrarElemento(int posicion, const Coleccion *coleccion) {
    Coleccion copy = coleccion ? *coleccion : (Coleccion){0};
    Item item = ITEM_TREASURE;
    while (item != ITEM_NONE && !find(&copy, item, posicion)) item--;
    Text *line = TEXT(LANG_ES, TEXT_LINE);
    puts(item == ITEM_NONE
             ? say(line, "There is nothing on cell %d.", posicion)
             : say(line, "On cell %d there are %s.", posicion, tesoros_item_name(item, LANG_ES)));
}

int recogerElemento(int estado, int posicion, Coleccion *coleccion) {
    for (Item item = ITEM_WEAPON; item <= ITEM_KINDS; item++) {
        int *listed = tesoros_mood_that_takes(item) == estado ? find(coleccion, item, posicion) : NULL;
        if (!listed) continue;
        *listed = 0;
        return (int)item;
    }
    return ITEM_NONE;
}

void mostrarMensaje(const Jugador *jugador) {
    if (!jugador) return;
    Text *line = TEXT(LANG_ES, TEXT_LINE);
    say(line, "Player %d is on cell %d.", jugador->numero, jugador->posicion);
    if (jugador->estado >= MOOD_SUPERHERO && jugador->estado < MOOD_NONE)
        say(text_then(line, " "), "State: %s.", tesoros_mood_name((Mood)jugador->estado, LANG_ES));
    puts(line->chars);
}

double calcularRiqueza(int armas, int viveres, int tesoros) {
    TesorosRules rules = default_rules();
    return (double)tesoros_double_wealth(&rules, armas, viveres, tesoros) / 2;
}
