#include <iostream>
#include <stdlib.h>
#include <time.h>
using namespace std;

struct Items { int weapons[8]; int food[8]; int treasures[8]; };
struct Player { int number; int position; int state; int weapons; int food; int treasures; bool seen[51]; };

bool taken[51];

int freeCell()
{
    int c = rand() % 49 + 2;
    while (taken[c] == true)
    {
        c = rand() % 49 + 2;
    }
    taken[c] = true;
    return c;
}

Items asignarPosicionElementos()
{
    Items it;
    for (int i = 0; i < 8; i++) { it.weapons[i] = freeCell(); }
    for (int i = 0; i < 8; i++) { it.food[i] = freeCell(); }
    for (int i = 0; i < 8; i++) { it.treasures[i] = freeCell(); }
    return it;
}

int LanzarDado()
{
    return rand() % 6 + 1;
}

int generarEstado()
{
    int states[3] = {-1, -2, -3};
    return states[rand() % 3];
}

void mostrarElemento(int position, Items it)
{
    int found = 0;
    for (int i = 0; i < 8; i++)
    {
        if (it.weapons[i] == position) { cout << "There is a weapon here" << endl; found = 1; }
        if (it.food[i] == position) { cout << "There is food here" << endl; found = 1; }
        if (it.treasures[i] == position) { cout << "There is a treasure here" << endl; found = 1; }
    }
    if (found == 0) { cout << "There is nothing here" << endl; }
}

int recogerElemento(int state, int position, Items &it)
{
    for (int i = 0; i < 8; i++)
    {
        if (it.weapons[i] == position && state == -1)
        {
            it.weapons[i] = 0;
            return 1;
        }
        if (it.food[i] == position && (state = -2))
        {
            it.food[i] = 0;
            return 2;
        }
        if (it.treasures[i] == position && state == -3)
        {
            it.treasures[i] = 0;
            return 3;
        }
    }
    return 0;
}

void mostrarMensaje(Player p)
{
    cout << "Position: " << p.position << endl;
    if (p.state == -1) { cout << "State: strength" << endl; }
    else if (p.state == -2) { cout << "State: hungry" << endl; }
    else { cout << "State: super hero" << endl; }
}

float calcularRiqueza(int weapons, int food, int treasures)
{
    return ((float)weapons / 2 + 1) * 100 + 0.5 * food + treasures;
}

void play(Player &me, Player &enemy, Items &it)
{
    cout << endl << "*** PLAYER " << me.number << " *** press enter to roll";
    cin.get();
    int dice = LanzarDado();
    cout << "Dice: " << dice << endl;
    if (me.position + dice > 50)
    {
        cout << "You need the exact number, you don't move" << endl;
        mostrarMensaje(me);
        return;
    }
    me.position = me.position + dice;
    me.state = generarEstado();
    if (enemy.seen[me.position] == false)
    {
        cout << "You advance" << endl;
        mostrarMensaje(me);
        mostrarElemento(me.position, it);
        int x = recogerElemento(me.state, me.position, it);
        if (x == 1) { me.weapons++; cout << "You collect a weapon" << endl; }
        if (x == 2) { me.food++; cout << "You collect food" << endl; }
        if (x == 3) { me.treasures++; cout << "You collect a treasure" << endl; }
    }
    else if (me.treasures > 0)
    {
        me.treasures--;
        cout << "Already visited, you lose a treasure and advance" << endl;
        mostrarMensaje(me);
    }
    else
    {
        cout << "Already visited, you go back" << endl;
        if (me.position <= 10) { me.position = 1; }
        else { me.position = me.position - 10; }
        mostrarMensaje(me);
    }
    me.seen[me.position] = true;
}

int main()
{
    srand(time(NULL));
    Items it = asignarPosicionElementos();
    Player one = {1, 1};
    Player two = {2, 1};
    while (one.position != 50 && two.position != 50)
    {
        play(one, two, it);
        if (one.position != 50) { play(two, one, it); }
    }
    float w1 = calcularRiqueza(one.weapons, one.food, one.treasures);
    float w2 = calcularRiqueza(two.weapons, two.food, two.treasures);
    cout << endl << "THE END" << endl;
    cout << "Wealth of player 1: " << w1 << endl;
    cout << "Wealth of player 2: " << w2 << endl;
    if (w1 > w2) { cout << "The winner is player 1" << endl; }
    else if (w2 > w1) { cout << "The winner is player 2" << endl; }
    else { cout << "Draw" << endl; }
    return 0;
}
