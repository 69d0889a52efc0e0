/* The library's seven functions, held to the engine. */
#include "support/games.h"

#include "games/tesoros/tesoros.h"
#include "recreo/acumula_tesoros.h"

TEST(unseeded_they_still_work) {
    /* A bit for each value that is seen. */
    int faces = 0;
    int states = 0;
    for (int i = 0; i < 2000; i++) {
        faces |= 1 << LanzarDado();
        states |= 1 << -generarEstado();
    }
    assert_int_equal(faces, 0x7E);
    assert_int_equal(states, 0x0E);
}

TEST(the_layout_is_the_engines) {
    for (uint64_t seed = 0; seed < 50; seed++) {
        const TesorosState *state = (const TesorosState *)&new_match(setup_of("tesoros", "", seed))->state;
        sembrarAzar(seed);
        Coleccion items = asignarPosicionElementos();
        for (int cell = 1; cell <= 50; cell++)
            for (int item = 1; item <= 3; item++)
                assert_int_equal(recogerElemento(-item, cell, &items), state->item[cell] == item ? item : 0);
        assert_memory_equal(&items, &(Coleccion){0}, sizeof items);
    }
}

TEST(nothing_is_picked_up_twice_or_from_nowhere) {
    Coleccion items = {.armas = {7}};
    assert_int_equal(recogerElemento(1, 7, &items), 0);
    assert_int_equal(recogerElemento(-1, 0, &items), 0);
    assert_int_equal(recogerElemento(-1, 7, NULL), 0);
    assert_int_equal(recogerElemento(-1, 7, &items), 1);
    assert_int_equal(recogerElemento(-1, 7, &items), 0);
}

TEST(wealth_keeps_its_half) {
    assert_true(calcularRiqueza(3, 5, 2) == 254.5);
    assert_true(calcularRiqueza(1000, 0, 0) == 50100);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(unseeded_they_still_work),
        cmocka_unit_test(the_layout_is_the_engines),
        cmocka_unit_test(nothing_is_picked_up_twice_or_from_nowhere),
        cmocka_unit_test(wealth_keeps_its_half),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
