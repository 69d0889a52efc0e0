#include <stdio.h>
#include <stdlib.h>
#include <conio.h>
#include <windows.h>
#include <time.h>

struct bola{
	int n;
	int h;
	int v;
} bolas[10], lista_uno[10], lista_dos[10];

void xy(int h, int v){
	COORD c;
	c.X=h;
	c.Y=v;
	SetConsoleCursorPosition(GetStdHandle(STD_OUTPUT_HANDLE),c);
}

void tablero(){
	int i;
	system("cls");
	for(i=0;i<72;i++){
		xy(i,0); printf("=");
	}
	for(i=0;i<72;i++){
		xy(i,21); printf("=");
	}
	for(i=1;i<21;i++){
		xy(0,i); printf("|");
	}
	for(i=1;i<21;i++){
		xy(71,i); printf("|");
	}
	for(i=0;i<3;i++){
		xy(1+i,1); printf("%c",219);
		xy(34+i,1); printf("%c",219);
		xy(68+i,1); printf("%c",219);
		xy(1+i,20); printf("%c",219);
		xy(34+i,20); printf("%c",219);
		xy(68+i,20); printf("%c",219);
	}
}

void numeros(int desde){
	int i;
	for(i=9;i>=desde;i--){
		xy(bolas[i].h,bolas[i].v);
		printf("%d",bolas[i].n);
	}
}

int disparo(int k){
	int tecla, mh=0, mv=0, rebotes=0;
	do{
		tecla=getch();
		switch(tecla){
			case 72:
				mh=1;
				mv=-1;
				break;
			case 75:
				mh=-1;
				mv=-1;
				break;
			case 77:
				mh=1;
				mv=1;
				break;
			case 80:
				mh=-1;
				mv=1;
				break;
		}
	}while(mh==0);
	for(;;){
		if(bolas[k].h+mh<1 || bolas[k].h+mh>70){
			mh=mh*(-1);
			rebotes++;
		}
		if(bolas[k].v+mv<1 || bolas[k].v+mv>20){
			mv=mv*(-1);
			rebotes++;
		}
		if(rebotes>=3) return 0;
		xy(bolas[k].h,bolas[k].v);
		printf(" ");
		bolas[k].h+=mh;
		bolas[k].v+=mv;
		if(bolas[k].v==1 || bolas[k].v==20){
			if(bolas[k].h<=3) return 1;
			if(bolas[k].h>=34 && bolas[k].h<=36) return 1;
			if(bolas[k].h>=68) return 1;
		}
		numeros(k);
		Sleep(35);
	}
}

int main(){
	int i, j, k=1, uno=0, dos=0, mal_uno=0, mal_dos=0, turno=1;
	time_t inicio;
	srand(time(NULL));
	for(i=1;i<10;i++){
		bolas[i].n=i;
		bolas[i].h=rand()%66+3;
		bolas[i].v=rand()%17+2;
		for(j=1;j<i;j++){
			if(bolas[j].h==bolas[i].h && bolas[j].v==bolas[i].v){
				i--;
				break;
			}
		}
	}
	printf("\n\n\t\tB O L A   9\n\n\tDos jugadores, se tira con las flechas\n\n");
	system("pause");
	inicio=time(NULL);
	while(k<9 && time(NULL)-inicio<180){
		tablero();
		numeros(k);
		xy(0,22);
		printf("Jugador %d es su turno. Bola numero %d",turno,k);
		if(turno==1){
			if(disparo(k)==1){
				lista_uno[uno]=bolas[k];
				uno++;
				k++;
			}
			else mal_uno++;
			turno=2;
		}
		else{
			if(disparo(k)==1){
				lista_dos[dos]=bolas[k];
				dos++;
				k++;
			}
			else mal_dos++;
			turno=1;
		}
	}
	system("cls");
	printf("El jugador 1 entrono %d bolas y no entrono %d\n",uno,mal_uno);
	printf("El jugador 2 entrono %d bolas y no entrono %d\n",dos,mal_dos);
	if(uno>dos) printf("GANADOR JUGADOR 1\n");
	else if(dos>uno) printf("GANADOR JUGADOR 2\n");
	else printf("EMPATE\n");
	system("pause");
	return 0;
}
