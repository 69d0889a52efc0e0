// Trabajo de programacion 1 - juego bola 9
#include <iostream>
#include <conio.h>
#include <windows.h>
#include <stdlib.h>
#include <time.h>
using namespace std;

int bx[10],by[10];
int metida[10];
int bolasj1[9],bolasj2[9];
int cont1=0,cont2=0;
int fallos1=0,fallos2=0;
int turno=1;
int actual=1;
int i,j;

void gotoxy(int x,int y){
	HANDLE hcon;
	hcon=GetStdHandle(STD_OUTPUT_HANDLE);
	COORD dwPos;
	dwPos.X=x;
	dwPos.Y=y;
	SetConsoleCursorPosition(hcon,dwPos);
}
void mesa(){
	for(i=0;i<70;i++){
		gotoxy(i,2);cout<<char(205);
	}
	for(i=0;i<70;i++){
		gotoxy(i,21);cout<<char(205);
	}
	for(i=2;i<22;i++){
		gotoxy(0,i);cout<<char(186);
	}
	for(i=2;i<22;i++){
		gotoxy(69,i);cout<<char(186);
	}
	gotoxy(0,2);cout<<char(201);
	gotoxy(69,2);cout<<char(187);
	gotoxy(0,21);cout<<char(200);
	gotoxy(69,21);cout<<char(188);
	//las troneras
	gotoxy(1,3);cout<<char(219)<<char(219);
	gotoxy(34,3);cout<<char(219)<<char(219);
	gotoxy(67,3);cout<<char(219)<<char(219);
	gotoxy(1,20);cout<<char(219)<<char(219);
	gotoxy(34,20);cout<<char(219)<<char(219);
	gotoxy(67,20);cout<<char(219)<<char(219);
}
void bolas(){
	for(i=9;i>=1;i--){
		if(metida[i]==0){
			gotoxy(bx[i],by[i]);cout<<i;
		}
	}
}
int main(){
	srand(time(NULL));
	cout<<"*********************************"<<endl;
	cout<<"*   BIENBENIDO AL JUEGO BOLA 9  *"<<endl;
	cout<<"*********************************"<<endl;
	cout<<"Se juega con las flechitas del teclado"<<endl;
	cout<<"Precione una tecla para empesar..."<<endl;
	getch();
	for(i=1;i<=9;i++){
		bx[i]=4+rand()%62;
		by[i]=5+rand()%14;
		metida[i]=0;
		for(j=1;j<i;j++){
			if(bx[i]==bx[j] && by[i]==by[j]){
				i--;
				break;
			}
		}
	}
	while(actual<=9){
		system("cls");
		gotoxy(0,0);cout<<"Jugador 1: "<<cont1<<" bolas      Jugador 2: "<<cont2<<" bolas";
		mesa();
		bolas();
		gotoxy(0,23);cout<<"Le toca al jugador "<<turno<<" con la bola "<<actual;
		int dx=0,dy=0;
		while(dx==0){
			int t=getch();
			if(t==224 || t==0){
				t=getch();
				if(t==72){dx=1;dy=-1;}
				if(t==77){dx=1;dy=1;}
				if(t==80){dx=-1;dy=1;}
				if(t==75){dx=-1;dy=-1;}
			}
		}
		int rebotes=0;
		int entro=0;
		while(rebotes<3 && entro==0){
			int choco=0;
			if(bx[actual]+dx<1){dx=1;choco=1;}
			if(bx[actual]+dx>68){dx=-1;choco=1;}
			if(by[actual]+dy<3){dy=1;choco=1;}
			if(by[actual]+dy>20){dy=-1;choco=1;}
			if(choco==1) rebotes++;
			if(rebotes<3){
				gotoxy(bx[actual],by[actual]);cout<<" ";
				bx[actual]=bx[actual]+dx;
				by[actual]=by[actual]+dy;
				bolas();
				Sleep(40);
				int x=bx[actual],y=by[actual];
				if(y==3 && (x==1||x==2)) entro=1;
				if(y==3 && (x==34||x==35)) entro=1;
				if(y==3 && (x==67||x==68)) entro=1;
				if(y==20 && (x==1||x==2)) entro=1;
				if(y==20 && (x==34||x==35)) entro=1;
				if(y==20 && (x==67||x==68)) entro=1;
			}
		}
		gotoxy(0,24);
		if(turno==1){
			if(entro==1){
				cout<<"Muy bien!! entronaste la bola "<<actual;
				bolasj1[cont1]=actual;
				cont1++;
				metida[actual]=1;
				actual++;
			}else{
				cout<<"Uy fallastes";
				fallos1++;
			}
			turno=2;
		}else{
			if(entro==1){
				cout<<"Muy bien!! entronaste la bola "<<actual;
				bolasj2[cont2]=actual;
				cont2++;
				metida[actual]=1;
				actual++;
			}else{
				cout<<"Uy fallastes";
				fallos2++;
			}
			turno=1;
		}
		Sleep(700);
	}
	system("cls");
	cout<<"SE ACABO EL JUEGO"<<endl<<endl;
	cout<<"JUGADOR 1"<<endl;
	cout<<"Bolas entronadas: "<<cont1<<endl;
	cout<<"Bolas no entronadas: "<<fallos1<<endl;
	cout<<"Sus bolas fueron: ";
	for(i=0;i<cont1;i++) cout<<bolasj1[i]<<" ";
	cout<<endl<<endl;
	cout<<"JUGADOR 2"<<endl;
	cout<<"Bolas entronadas: "<<cont2<<endl;
	cout<<"Bolas no entronadas: "<<fallos2<<endl;
	cout<<"Sus bolas fueron: ";
	for(i=0;i<cont2;i++) cout<<bolasj2[i]<<" ";
	cout<<endl<<endl;
	if(cont1>cont2) cout<<"EL GANADOR ES EL JUGADOR 1 felisidades"<<endl;
	else cout<<"EL GANADOR ES EL JUGADOR 2 felisidades"<<endl;
	getch();
	return 0;
}
