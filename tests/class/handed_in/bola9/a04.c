#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#include <conio.h>
#include <windows.h>

int bx[10], by[10];
int jug1[9], jug2[9];
int c1, c2;

void ir(int x, int y){
	HANDLE h = GetStdHandle(STD_OUTPUT_HANDLE);
	COORD p = {x, y};
	SetConsoleCursorPosition(h, p);
}

void mesa(){
	int i;
	for(i=0;i<=70;i++){
		ir(i,0); printf("=");
		ir(i,20); printf("=");
	}
	for(i=1;i<20;i++){
		ir(0,i); printf("|");
		ir(70,i); printf("|");
	}
	for(i=0;i<3;i++){
		ir(i,0); printf("%c",219);
		ir(34+i,0); printf("%c",219);
		ir(68+i,0); printf("%c",219);
		ir(i,20); printf("%c",219);
		ir(34+i,20); printf("%c",219);
		ir(68+i,20); printf("%c",219);
	}
}

void verbolas(int b){
	int i;
	for(i=9;i>=b;i--){
		ir(bx[i],by[i]); printf("%d",i);
	}
}

int mover(int b, int vx, int vy){
	int r=0, x, y;
	do{
		ir(bx[b],by[b]); printf(" ");
		x=bx[b]+vx;
		y=by[b]+vy;
		if(y==0 || y==20){
			if(x<=2 || x>=68 || (x>=34 && x<=36)) return 1;
			vy=-vy; r++;
		}else if(x==0 || x==70){
			vx=-vx; r++;
		}else{
			bx[b]=x; by[b]=y;
		}
		verbolas(b);
		Sleep(40);
	}while(r<3);
	return 0;
}

void jugar(){
	int i, b=1, t=1, tecla, pasado=0;
	time_t ini;
	c1=0; c2=0;
	for(i=1;i<=9;i++){
		int k, repetida;
		do{
			bx[i]=rand()%65+3;
			by[i]=rand()%17+2;
			repetida=0;
			for(k=1;k<i;k++) if(bx[k]==bx[i] && by[k]==by[i]) repetida=1;
		}while(repetida);
	}
	while(b<=9 && pasado<180){
		int entro;
		system("cls");
		mesa();
		verbolas(b);
		ir(0,21); printf("TURNO: JUGADOR %d    BOLA: %d    TIEMPO: %d de 180 seg",t,b,pasado);
		ir(0,22); printf("PUNTOS J1: %d    PUNTOS J2: %d",c1,c2);
		do{
			tecla=getch();
		}while(tecla!=72 && tecla!=80 && tecla!=75 && tecla!=77);
		ini=time(NULL);
		if(tecla==72) entro=mover(b,1,-1);
		else if(tecla==80) entro=mover(b,-1,1);
		else if(tecla==75) entro=mover(b,-1,-1);
		else entro=mover(b,1,1);
		if(entro){
			if(t==1) jug1[c1++]=b;
			else jug2[c2++]=b;
			b++;
		}
		if(t==1) t=2; else t=1;
		pasado=(int)difftime(time(NULL),ini);
	}
	system("cls");
	printf("REPORTE FINAL\n\n");
	printf("JUGADOR 1: ENTRONADAS %d - NO ENTRONADAS %d\n",c1,9-c1);
	printf("JUGADOR 2: ENTRONADAS %d - NO ENTRONADAS %d\n\n",c2,9-c2);
	if(c1>c2) printf("GANADOR: JUGADOR 1\n");
	if(c2>c1) printf("GANADOR: JUGADOR 2\n");
	if(c1==c2) printf("EMPATE\n");
	system("pause");
}

int main(){
	int op;
	srand(time(NULL));
	do{
		system("cls");
		printf("MENU BOLA 9\n1. JUGAR\n2. INSTRUCCIONES\n3. SALIR\nOPCION: ");
		if(scanf("%d",&op)!=1){
			op=0;
			if(getchar()==EOF) return 0;
		}
		if(op==1) jugar();
		if(op==2){
			printf("\nLANZA LA BOLA CON LAS FLECHAS. TIENES 3 REBOTES PARA METERLA.\n");
			printf("LA PARTIDA DURA 3 MINUTOS.\n");
			system("pause");
		}
	}while(op!=3);
	return 0;
}
