#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#include <windows.h>

enum { NADA, ARMA, VIVER, TESORO };
typedef struct { int armas[8], viveres[8], tesoros[8]; } Coleccion;
typedef struct { char letra; int pos, estado, n[4]; } Robot;

void llenar(int *v, char *ocupada) {
    for (int i = 0; i < 8; i++) {
        do v[i] = rand() % 48 + 2; while (ocupada[v[i]]);
        ocupada[v[i]] = 1;
    }
}
Coleccion asignarPosicionElementos() {
    Coleccion c; char o[51] = "";
    llenar(c.armas, o); llenar(c.viveres, o); llenar(c.tesoros, o);
    return c;
}
int LanzarDado() { return rand() % 6 + 1; }
int generarEstado() { switch (rand() % 3) { case 0: return -1; case 1: return -2; } return -3; }
int indice(int *v, int p) { for (int i = 0; i < 8; i++) if (v[i] == p) return i; return -1; }
void mostrarElemento(int p, Coleccion *c) {
    printf("[SCAN] %s\n", indice(c->armas, p) >= 0 ? "arma" : indice(c->viveres, p) >= 0 ? "viveres" : indice(c->tesoros, p) >= 0 ? "tesoro" : "vacio");
}
int recogerElemento(int e, int p, Coleccion *c) {
    int *v = e == -1 ? c->armas : e == -2 ? c->viveres : c->tesoros;
    int i = indice(v, p);
    if (i < 0) return NADA;
    v[i] = -1;
    return -e;
}
void mostrarMensaje(Robot r) {
    static const char *E[] = {"?", "fortaleza", "hambre", "super-heroe"};
    printf("[INFO] robot %c posicion=%02d estado=%s\n\n", r.letra, r.pos, E[-r.estado]);
}
float calcularRiqueza(int a, int v, int t) { return (a / 2. + 1) * 100 + .5 * v + t; }

int main() {
    Robot R[2] = {{'A', 1}, {'B', 1}};
    char bandera[51] = "";
    srand(time(0));
    printf("Cargando");
    for (int i = 0; i < 5; i++) { printf("."); fflush(stdout); Sleep(150); }
    Coleccion c = asignarPosicionElementos();
    int t = rand() % 2;
    printf("\nPor sorteo arranca el robot %c\n\n", R[t].letra);
    for (;; t = 1 - t) {
        Robot *r = &R[t];
        int d = LanzarDado();
        printf("[TURNO] robot %c\n[DADO] %d\n", r->letra, d);
        r->pos += d;
        if (r->pos > 50) { r->pos = 100 - r->pos; printf("[MURO] rebote hasta %d\n", r->pos); }
        r->estado = generarEstado();
        if (bandera[r->pos] != R[1 - t].letra) {
            bandera[r->pos] = r->letra;
            printf("[MOV] avanza\n");
            mostrarElemento(r->pos, &c);
            int k = recogerElemento(r->estado, r->pos, &c);
            if (k != NADA) { r->n[k]++; printf("[OK] recogido tipo %d\n", k); }
        } else if (r->n[TESORO]) {
            r->n[TESORO]--;
            printf("[MOV] avanza, bandera enemiga, descarta 1 tesoro\n");
        } else {
            printf("[MOV] bandera enemiga en %d, retrocede\n", r->pos);
            if ((r->pos -= 10) < 1) r->pos = 1;
        }
        mostrarMensaje(*r);
        if (r->pos == 50) break;
        Sleep(100);
    }
    float a = calcularRiqueza(R[0].n[ARMA], R[0].n[VIVER], R[0].n[TESORO]);
    float b = calcularRiqueza(R[1].n[ARMA], R[1].n[VIVER], R[1].n[TESORO]);
    printf("[FIN] riqueza A=%.1f riqueza B=%.1f\n", a, b);
    if (a != b) printf("[FIN] ganador robot %c\n", a > b ? 'A' : 'B');
    else printf("[FIN] empate\n");
    return 0;
}
