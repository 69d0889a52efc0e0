/* The library: the assignment's seven functions, for a student's program to call. They hold no rule of their
 * own, but ask the game, under its default options. Chance is drawn from the same streams as in a match, so a
 * seed gives the same corridor, dice and states here as there. */
#include "recreo/acumula_tesoros.h"

#include "games/tesoros/tesoros.h"
#include "os/time.h"

#include <stdio.h>

enum { ITEMS_OF_A_KIND = sizeof((Coleccion){0}.armas) / sizeof(int) };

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
    while (state.phase == STEP_LAYOUT) {
        int free_cells = tesoros_mechanics.next_step(&rules, &state).outcomes;
        tesoros_mechanics.apply(&rules, &state, next_outcome(STEP_LAYOUT, free_cells), NULL);
    }

    Coleccion coleccion = {0};
    int found[ITEM_KINDS + 1] = {0};
    for (int cell = 1; cell <= rules.length; cell++) {
        Item item = (Item)state.item[cell];
        if (item == ITEM_NONE) continue;
        cells_of(&coleccion, item)[found[item]] = cell;
        found[item]++;
    }
    return coleccion;
}

int LanzarDado(void) {
    return next_outcome(STEP_DIE, DIE_FACES) + 1;
}

int generarEstado(void) {
    return tesoros_mood_of(next_outcome(STEP_SPIN, ITEM_KINDS));
}

/* The collection's entry for this item on this cell, or NULL. An entry of 0 is no cell, but a taken item. */
static int *find_entry(Coleccion *coleccion, Item item, int cell) {
    if (!coleccion || cell <= 0) return NULL;
    int *cells = cells_of(coleccion, item);
    for (int i = 0; i < ITEMS_OF_A_KIND; i++)
        if (cells[i] == cell) return &cells[i];
    return NULL;
}

/* It takes a copy, since find_entry gives a way to change the collection. */
static Item item_on(Coleccion coleccion, int cell) {
    for (Item item = ITEM_TREASURE; item != ITEM_NONE; item--)
        if (find_entry(&coleccion, item, cell)) return item;
    return ITEM_NONE;
}

void mostrarElemento(int posicion, const Coleccion *coleccion) {
    Item item = coleccion ? item_on(*coleccion, posicion) : ITEM_NONE;
    Text *line = TEXT(LANG_ES, TEXT_LINE);
    if (item == ITEM_NONE)
        say(line, "There is nothing on cell %d.", posicion);
    else
        say(line, "On cell %d there are %s.", posicion, tesoros_item_name(item, LANG_ES));
    puts(line->chars);
}

int recogerElemento(int estado, int posicion, Coleccion *coleccion) {
    for (Item item = ITEM_WEAPON; item <= ITEM_KINDS; item++) {
        int *entry = find_entry(coleccion, item, posicion);
        if (!entry || tesoros_mood_that_takes(item) != estado) continue;
        *entry = 0;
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
