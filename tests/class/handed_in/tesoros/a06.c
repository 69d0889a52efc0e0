/* Proyecto de Fundamentos de Programacion */
#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#include <conio.h>
#include <windows.h>

typedef struct { int lista[3][8]; } Coleccion;
typedef struct { int num, casilla, estado, inv[3]; char paso[51]; } Jugador;

const char *TXT_ESTADO[] = {"Fortaleza", "Hambre", "Super-heroe"};
const char *TXT_ELEM[] = {"Arma", "Viveres", "Tesoro"};

void gotoxy(int x, int y){
	COORD c;
	c.X = x; c.Y = y;
	SetConsoleCursorPosition(GetStdHandle(STD_OUTPUT_HANDLE), c);
}

void color(int c){
	SetConsoleTextAttribute(GetStdHandle(STD_OUTPUT_HANDLE), c);
}

int queHay(int p, Coleccion *c){
	for(int i = 0; i < 3; i++)
		for(int k = 0; k < 8; k++)
			if(c->lista[i][k] == p) return i + 1;
	return 0;
}

Coleccion asignarPosicionElementos(void){
	Coleccion c = {{{0}}};
	int puestos = 0;
	while(puestos < 24){
		int p = 2 + rand() % 49;
		if(!queHay(p, &c)){
			c.lista[puestos % 3][puestos / 3] = p;
			puestos++;
		}
	}
	return c;
}

int LanzarDado(void){ return rand() % 6 + 1; }
int generarEstado(void){ return -1 - rand() % 3; }

void mostrarElemento(int posicion, Coleccion *coleccion){
	int e = queHay(posicion, coleccion);
	printf(" Contenido  : %s\n", e ? TXT_ELEM[e - 1] : "(vacio)");
}

int recogerElemento(int estado, int posicion, Coleccion *coleccion){
	int e = queHay(posicion, coleccion);
	if(e != -estado) return 0;
	for(int k = 0; k < 8; k++)
		if(coleccion->lista[e - 1][k] == posicion) coleccion->lista[e - 1][k] = -1;
	return e;
}

void mostrarMensaje(Jugador jugador){
	printf(" Estado     : %s\n Posicion   : %d\n", TXT_ESTADO[-jugador.estado - 1], jugador.casilla);
}

float calcularRiqueza(int armas, int viveres, int tesoros){
	return ((float)armas / 2 + 1) * 100 + 0.5f * viveres + tesoros;
}

void dibujar(Jugador js[], Coleccion *c){
	color(14);
	printf("\n     ");
	for(int p = 1; p <= 50; p++) putchar(".AVT"[queHay(p, c)]);
	for(int i = 0; i < 2; i++){
		color(11 + i);
		printf("\n J%d |", i + 1);
		for(int p = 1; p <= 50; p++) putchar(p == js[i].casilla ? '@' : js[i].paso[p] ? '*' : ' ');
		printf("| A:%d V:%d T:%d", js[i].inv[0], js[i].inv[1], js[i].inv[2]);
	}
	color(7);
	printf("\n\n");
}

void jugar(void){
	Jugador js[2] = {{1, 1, -1}, {2, 1, -1}};
	Coleccion c = asignarPosicionElementos();
	system("cls");
	dibujar(js, &c);
	for(int t = 0; js[0].casilla != 50 && js[1].casilla != 50; t = !t){
		Jugador *y = &js[t];
		printf(" Pulsa una tecla para tirar...");
		getch();
		system("cls");
		int d = LanzarDado();
		printf(" TURNO DEL JUGADOR %d\n Dado       : [%d]\n", y->num, d);
		Sleep(250);
		if(y->casilla + d > 50){
			printf(" Movimiento : ninguno, tiro muy alto\n");
		}else{
			y->casilla += d;
			y->estado = generarEstado();
			if(js[!t].paso[y->casilla]){
				int k = 'n';
				if(y->inv[2] > 0){
					printf(" Terreno enemigo. Sacrificar un tesoro? [S/N]\n");
					do k = getch() | 32; while(k != 's' && k != 'n');
				}
				if(k == 's'){
					y->inv[2]--;
					printf(" Movimiento : avanza pagando un tesoro\n");
				}else{
					y->casilla = y->casilla < 11 ? 1 : y->casilla - 10;
					printf(" Movimiento : retrocede\n");
				}
			}else{
				y->paso[y->casilla] = 1;
				printf(" Movimiento : avanza\n");
				mostrarElemento(y->casilla, &c);
				int e = recogerElemento(y->estado, y->casilla, &c);
				if(e){
					y->inv[e - 1]++;
					printf(" Obtienes   : %s\n", TXT_ELEM[e - 1]);
				}
			}
		}
		mostrarMensaje(*y);
		dibujar(js, &c);
	}
	float r1 = calcularRiqueza(js[0].inv[0], js[0].inv[1], js[0].inv[2]);
	float r2 = calcularRiqueza(js[1].inv[0], js[1].inv[1], js[1].inv[2]);
	printf(" RIQUEZA J1: %.1f     RIQUEZA J2: %.1f\n", r1, r2);
	if(r1 != r2) printf(" >>> VICTORIA DEL JUGADOR %d <<<\n", r1 > r2 ? 1 : 2);
	else printf(" >>> EMPATE <<<\n");
	getch();
}

int main(){
	const char *op[] = {"JUGAR", "AYUDA", "SALIR"};
	int sel = 0;
	srand(time(NULL));
	while(1){
		system("cls");
		gotoxy(25, 3); printf("A C U M U L A   T E S O R O S");
		for(int i = 0; i < 3; i++){
			gotoxy(33, 6 + i);
			printf("%s %s", i == sel ? "->" : "  ", op[i]);
		}
		gotoxy(25, 11); printf("Usa las flechas y ENTER\n");
		int k = getch();
		if(k == 224 || k == 0){
			k = getch();
			if(k == 72) sel = (sel + 2) % 3;
			if(k == 80) sel = (sel + 1) % 3;
		}else if(k == 13){
			if(sel == 0) jugar();
			else if(sel == 1){
				system("cls");
				printf("Junta objetos y no pises las huellas (*) de tu contrincante.\n");
				getch();
			}else return 0;
		}
	}
}
