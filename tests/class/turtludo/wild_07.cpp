#include <iostream>
#include <string>
#include <conio.h>
#include <windows.h>
#include <stdlib.h>
#include <time.h>
using namespace std;

struct Ficha { string color; int tinta, desfase, paso; };
Ficha f[4] = {{"ROJO",12,0,0},{"AZUL",9,28,0},{"AMARILLO",14,14,0},{"VERDE",10,42,0}};
int n;

void gotoxy(int x,int y){
	HANDLE h = GetStdHandle(STD_OUTPUT_HANDLE);
	COORD c; c.X=x; c.Y=y;
	SetConsoleCursorPosition(h,c);
}
void dibujar(){
	for(int i=0;i<n;i++){
		gotoxy(2,2+i);
		SetConsoleTextAttribute(GetStdHandle(STD_OUTPUT_HANDLE),f[i].tinta);
		cout<<string(f[i].paso,'-')<<"O"<<string(62-f[i].paso,'-')<<"| "<<f[i].color<<endl;
	}
	SetConsoleTextAttribute(GetStdHandle(STD_OUTPUT_HANDLE),7);
}
bool enAnillo(int i){ return f[i].paso>=1 && f[i].paso<=56; }

int main(){
	srand(time(0));
	system("title TurtLudo");
	cout<<"Número de jugadores: ";
	while(!(cin>>n) || n<2 || n>4){
		cin.clear(); cin.ignore(100,'\n');
		cout<<"Inválido, intente de nuevo: ";
	}
	system("cls");
	dibujar();
	int t=0;
	for(;;){
		gotoxy(2,8); cout<<"Jugador "<<t+1<<" presione L para tirar el dado"<<endl;
		char k;
		do k=getch(); while(k!='l' && k!='L');
		int dado=1+rand()%6, s=1;
		gotoxy(2,9); cout<<"Salió "<<dado<<endl;
		for(int i=0;i<dado;i++){
			if(f[t].paso==62) s=-1;
			f[t].paso+=s;
			dibujar();
			Sleep(150);
		}
		for(int i=0;i<n;i++)
			if(i!=t && enAnillo(i) && enAnillo(t) && (f[i].paso+f[i].desfase)%56==(f[t].paso+f[t].desfase)%56)
				f[i].paso=0;
		dibujar();
		gotoxy(2,11); cout<<"@recreo "<<t+1<<" "<<dado<<" "<<f[t].paso<<"  "<<endl;
		if(f[t].paso==62) break;
		if(dado!=6) t=(t+1)%n;
	}
	cout<<"¡Ganó el jugador "<<t+1<<" "<<f[t].color<<"!"<<endl;
	cout<<"@recreo winner "<<t+1<<endl;
	getch();
}
