#include <iostream>
#include <stdlib.h>
#include <time.h>
#include <conio.h>
#include <windows.h>
using namespace std;

int bx[10], by[10];
int jugador1[9], jugador2[9];

void gotoxy(int x,int y){
	HANDLE h=GetStdHandle(STD_OUTPUT_HANDLE);
	COORD d;
	d.X=x; d.Y=y;
	SetConsoleCursorPosition(h,d);
}
void todo(){
	for(int i=0;i<70;i++){ gotoxy(i,1); cout<<"*"; gotoxy(i,20); cout<<"*"; }
	for(int i=1;i<21;i++){ gotoxy(0,i); cout<<"*"; gotoxy(69,i); cout<<"*"; }
	char t=219;
	gotoxy(1,2); cout<<t;
	gotoxy(35,2); cout<<t;
	gotoxy(68,2); cout<<t;
	gotoxy(1,19); cout<<t;
	gotoxy(35,19); cout<<t;
	gotoxy(68,19); cout<<t;
	for(int i=9;i>0;i--){ gotoxy(bx[i],by[i]); cout<<i; }
}
void reporte(){
}
int main(){
	srand(time(NULL));
	for(int i=1;i<=9;i++){
		otra:
		bx[i]=2+rand()%66;
		by[i]=3+rand()%16;
		for(int j=1;j<i;j++) if(bx[j]==bx[i]&&by[j]==by[i]) goto otra;
	}
	int turno=1,n=1;
	system("cls");
	while(1){
		todo();
		gotoxy(0,22); cout<<"turno jugador "<<turno<<"  bola "<<n<<"  (flechas, ESC sale)";
		int k=getch(),a,b;
		if(k==27) break;
		if(k==72){a=1;b=-1;}
		else if(k==80){a=-1;b=1;}
		else if(k==75){a=-1;b=-1;}
		else if(k==77){a=1;b=1;}
		else continue;
		int reb=0;
		while(reb<3){
			if(bx[n]+a<1||bx[n]+a>68){a=-a;reb++;continue;}
			if(by[n]+b<2||by[n]+b>19){b=-b;reb++;continue;}
			gotoxy(bx[n],by[n]); cout<<" ";
			bx[n]+=a; by[n]+=b;
			todo();
			Sleep(50);
		}
		if(turno==1) turno=2; else turno=1;
	}
	//reporte();
	return 0;
}
