#include <iostream>
#include <stdlib.h>
#include <conio.h>
#include <windows.h>
#define ARRIBA 72
#define ABAJO 80
#define IZQUIERDA 75
#define DERECHA 77
using namespace std;

struct bola { int x, y, num; };
bola b[9], cajaA[9], cajaB[9];
int a = 0, bb = 0, tirosA = 0, tirosB = 0;
int tx[6] = {1, 35, 70, 1, 35, 70};
int ty[6] = {1, 1, 1, 20, 20, 20};

void ir(int x, int y){
	HANDLE h = GetStdHandle(STD_OUTPUT_HANDLE);
	COORD p = {(SHORT)x, (SHORT)y};
	SetConsoleCursorPosition(h, p);
}
void marco(){
	for(int i=1;i<=70;i++){ ir(i,0); cout<<(char)196; ir(i,21); cout<<(char)196; }
	for(int i=1;i<=20;i++){ ir(0,i); cout<<(char)179; ir(71,i); cout<<(char)179; }
	ir(0,0); cout<<(char)218; ir(71,0); cout<<(char)191;
	ir(0,21); cout<<(char)192; ir(71,21); cout<<(char)217;
}
void objetos(int k){
	for(int i=0;i<6;i++){ ir(tx[i],ty[i]); cout<<(char)219; }
	for(int i=8;i>=k;i--){ ir(b[i].x,b[i].y); cout<<b[i].num; }
}
int main(){
	system("color 2F");
	for(int i=0;i<9;i++){
		b[i].num=i+1;
		b[i].x=3+rand()%66;
		b[i].y=3+rand()%16;
		for(int j=0;j<i;j++)
			if(b[j].x==b[i].x && b[j].y==b[i].y){ i--; break; }
	}
	system("cls");
	marco();
	int k=0;
	bool juegaA=true;
	while(k<9){
		objetos(k);
		ir(0,22); cout<<"Turno del jugador "<<(juegaA?"A":"B")<<", dispara la bola "<<k+1;
		ir(0,23); cout<<"Puntos A: "<<a<<"   Puntos B: "<<bb;
		char c=getch();
		int vx=0,vy=0;
		if(c==ARRIBA){vx=-1;vy=-1;}
		if(c==DERECHA){vx=1;vy=-1;}
		if(c==ABAJO){vx=1;vy=1;}
		if(c==IZQUIERDA){vx=-1;vy=1;}
		if(vx==0) continue;
		int r=0;
		bool dentro=false;
		while(!dentro){
			if(b[k].x+vx<1 || b[k].x+vx>70){ vx=-vx; r++; }
			if(b[k].y+vy<1 || b[k].y+vy>20){ vy=-vy; r++; }
			if(r>=3) break;
			ir(b[k].x,b[k].y); cout<<" ";
			b[k].x+=vx; b[k].y+=vy;
			objetos(k);
			Sleep(50);
			for(int i=0;i<6;i++) if(b[k].x==tx[i] && b[k].y==ty[i]) dentro=true;
		}
		if(juegaA) tirosA++; else tirosB++;
		if(dentro){
			if(juegaA) cajaA[a++]=b[k]; else cajaB[bb++]=b[k];
			k++;
		}
		juegaA=!juegaA;
	}
	system("cls");
	cout<<"Se acabaron las bolas"<<endl;
	cout<<"Jugador A entronadas: "<<a<<" no entronadas: "<<tirosA-a<<endl;
	cout<<"Jugador B entronadas: "<<bb<<" no entronadas: "<<tirosB-bb<<endl;
	if(a>bb) cout<<"Gano el jugador A"<<endl;
	else cout<<"Gano el jugador B"<<endl;
	system("pause");
}
