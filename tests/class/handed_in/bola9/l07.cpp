#include<iostream>
#include<conio.h>
#include<windows.h>
#include<ctime>
#include<cstdlib>
using namespace std;
int X[9],Y[9];
int guardadas1[9],guardadas2[9];
int puntos1=0,puntos2=0,malas1=0,malas2=0;
int cual=0,rebotes=0,adentro=0;
void gotoxy(int a,int b){
	COORD coord;
	coord.X=a;
	coord.Y=b;
	SetConsoleCursorPosition(GetStdHandle(STD_OUTPUT_HANDLE),coord);
}
void marco(){
	for(int i=0;i<=70;i++){
		gotoxy(i,3);cout<<"*";
		gotoxy(i,23);cout<<"*";
	}
	for(int i=3;i<=23;i++){
		gotoxy(0,i);cout<<"*";
		gotoxy(70,i);cout<<"*";
	}
	gotoxy(1,4);cout<<char(219)<<char(219);
	gotoxy(34,4);cout<<char(219)<<char(219)<<char(219);
	gotoxy(68,4);cout<<char(219)<<char(219);
	gotoxy(1,22);cout<<char(219)<<char(219);
	gotoxy(34,22);cout<<char(219)<<char(219)<<char(219);
	gotoxy(68,22);cout<<char(219)<<char(219);
}
void bolitas(){
	for(int i=8;i>=cual;i--){
		gotoxy(X[i],Y[i]);cout<<i+1;
	}
}
void avanzar(int a,int b){
	adentro=0;
	do{
		if(X[cual]+a<1){
			a=1;
			rebotes=rebotes+1;
		}
		if(X[cual]+a>69){
			a=-1;
			rebotes=rebotes+1;
		}
		if(Y[cual]+b<4){
			b=1;
			rebotes=rebotes+1;
		}
		if(Y[cual]+b>22){
			b=-1;
			rebotes=rebotes+1;
		}
		gotoxy(X[cual],Y[cual]);cout<<" ";
		X[cual]=X[cual]+a;
		Y[cual]=Y[cual]+b;
		bolitas();
		Sleep(35);
		if(Y[cual]==4||Y[cual]==22){
			if(X[cual]==1||X[cual]==2){adentro=1;}
			if(X[cual]==34||X[cual]==35||X[cual]==36){adentro=1;}
			if(X[cual]==68||X[cual]==69){adentro=1;}
		}
	}while(rebotes<3&&adentro==0);
}
void leer(){
	int listo=0;
	while(listo==0){
		char t=getch();
		if(t==72){avanzar(1,-1);listo=1;}
		if(t==80){avanzar(-1,1);listo=1;}
		if(t==75){avanzar(-1,-1);listo=1;}
		if(t==77){avanzar(1,1);listo=1;}
	}
}
int main(){
	string nom1,nom2;
	srand(time(NULL));
	cout<<"BIENVENIDOS AL BILLAR"<<endl;
	cout<<"Ingrese nombre jugador 1: ";cin>>nom1;
	cout<<"Ingrese nombre jugador 2: ";cin>>nom2;
	for(int i=0;i<9;i++){
		X[i]=3+rand()%65;
		Y[i]=5+rand()%17;
		for(int j=0;j<i;j++){
			if(X[i]==X[j]&&Y[i]==Y[j]){i--;break;}
		}
	}
	int comienzo=time(NULL);
	while(true){
		system("cls");
		cout<<"Tira: "<<nom1<<endl;
		cout<<"Bola "<<cual+1<<" (flechas)";
		marco();
		bolitas();
		leer();
		if(adentro==1){
			guardadas1[puntos1]=cual+1;
			puntos1++;
			cual++;
			rebotes=0;
		}else{
			malas1++;
		}
		if(cual==9||time(NULL)-comienzo>180){break;}
		system("cls");
		cout<<"Tira: "<<nom2<<endl;
		cout<<"Bola "<<cual+1<<" (flechas)";
		marco();
		bolitas();
		leer();
		if(adentro==1){
			guardadas2[puntos2]=cual+1;
			puntos2++;
			cual++;
			rebotes=0;
		}else{
			malas2++;
		}
		if(cual==9||time(NULL)-comienzo>180){break;}
	}
	system("cls");
	cout<<"------REPORTE------"<<endl;
	cout<<nom1<<" entronadas: "<<puntos1<<" no entronadas: "<<malas1<<endl;
	cout<<nom2<<" entronadas: "<<puntos2<<" no entronadas: "<<malas2<<endl;
	if(puntos1>puntos2){cout<<"GANADOR: "<<nom1<<endl;}
	if(puntos2>puntos1){cout<<"GANADOR: "<<nom2<<endl;}
	if(puntos2==puntos1){cout<<"EMPATE"<<endl;}
	getch();
	return 0;
}
