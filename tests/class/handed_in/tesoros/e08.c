#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#include <windows.h>

typedef struct { int armas[8], viveres[8], tesoros[8]; } Cosas;
typedef struct { char id; int pos, estado, a, v, t; } Ficha;
char marca[51];

Cosas asignarPosicionElementos(void) {
    Cosas c;
    int m[49], i, k, aux;
    for (i = 0; i < 49; i++) m[i] = i + 2;
    for (i = 48; i > 0; i--) { k = rand() % (i + 1); aux = m[i]; m[i] = m[k]; m[k] = aux; }
    for (i = 0; i < 8; i++) { c.armas[i] = m[i]; c.viveres[i] = m[8 + i]; c.tesoros[i] = m[16 + i]; }
    return c;
}
int LanzarDado(void) { return rand() % 6 + 1; }
int generarEstado(void) { return (rand() % 3 + 1) * -1; }
int buscar(int l[], int p) {
    int i;
    for (i = 0; i < 8; i++) if (l[i] == p) return i;
    return -1;
}
void mostrarElemento(int p, Cosas *c) {
    if (buscar(c->armas, p) >= 0) puts("Aqui hay armas.");
    else if (buscar(c->viveres, p) >= 0) puts("Aqui hay viveres.");
    else if (buscar(c->tesoros, p) >= 0) puts("Aqui hay un tesoro.");
    else puts("Casilla vacia.");
}
int recogerElemento(int e, int p, Cosas *c) {
    int *l = e == -1 ? c->armas : e == -2 ? c->viveres : c->tesoros;
    int i = buscar(l, p);
    if (i < 0) return 0;
    l[i] = 0;
    return -e;
}
void mostrarMensaje(Ficha f) {
    char *n[] = {"Fortaleza", "Hambre", "Super-heroe"};
    printf("Jugador %c => posicion %d, estado %s\n", f.id, f.pos, n[-f.estado - 1]);
}
float calcularRiqueza(int a, int v, int t) { return (a / 2.0f + 1) * 100 + 0.5f * v + t; }

void mover(Ficha *f, Cosas *c) {
    int d = LanzarDado(), n = f->pos + d;
    f->estado = generarEstado();
    printf("\n>>> Va el jugador %c y obtiene un %d\n", f->id, d);
    if (n > 50) puts("Le sobran pasos, pierde el tiro.");
    else if (marca[n] && marca[n] != f->id) {
        if (f->t) { f->t--; f->pos = n; puts("Terreno ajeno: sacrifica un tesoro y avanza."); }
        else { f->pos = n <= 10 ? 1 : n - 10; puts("Terreno ajeno: retrocede."); }
    } else {
        f->pos = n;
        marca[n] = f->id;
        printf("Avanza %d m.\n", d);
        mostrarElemento(n, c);
        switch (recogerElemento(f->estado, n, c)) {
            case 1: f->a++; puts("Toma las armas."); break;
            case 2: f->v++; puts("Toma los viveres."); break;
            case 3: f->t++; puts("Toma el tesoro."); break;
        }
    }
    mostrarMensaje(*f);
    Sleep(400);
}
int main(void) {
    Ficha A = {'A', 1}, B = {'B', 1};
    Cosas c;
    float ra, rb;
    srand(time(NULL));
    c = asignarPosicionElementos();
    system("cls");
    puts("#########################\n#    ACUMULA-TESOROS    #\n#########################");
    system("pause");
    while (1) {
        mover(&A, &c);
        if (A.pos == 50) break;
        mover(&B, &c);
        if (B.pos == 50) break;
    }
    ra = calcularRiqueza(A.a, A.v, A.t);
    rb = calcularRiqueza(B.a, B.v, B.t);
    puts("\nJUGADOR  ARMAS  VIVERES  TESOROS  RIQUEZA");
    printf("A %11d %7d %8d %10.1f\n", A.a, A.v, A.t, ra);
    printf("B %11d %7d %8d %10.1f\n", B.a, B.v, B.t, rb);
    if (ra == rb) puts("Resultado: empate");
    else printf("Vence el jugador %c\n", ra > rb ? 'A' : 'B');
    return 0;
}
