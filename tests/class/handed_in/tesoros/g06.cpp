#include <iostream>
#include <cstdlib>
#include <ctime>
#include <string>
using namespace std;

struct Coleccion { int l[3][8]; };
struct Ficha { string color; int casilla, estado, armas, viveres, tesoros; };
int sello[51];

Coleccion asignarPosicionElementos(){
	Coleccion c; int v[49];
	for(int i=0;i<49;i++) v[i]=i+2;
	for(int i=48;i>0;i--) swap(v[i],v[rand()%(i+1)]);
	for(int i=0;i<8;i++){ c.l[0][i]=v[i]; c.l[1][i]=v[i+8]; c.l[2][i]=v[i+16]; }
	return c;
}
int LanzarDado(){ return 1+rand()%6; }
int generarEstado(){ return -(1+rand()%3); }
void mostrarElemento(int p, Coleccion &c){
	for(int i=0;i<8;i++){
		if(c.l[0][i]==p){ cout<<"* Ves un arma\n"; return; }
		if(c.l[1][i]==p){ cout<<"* Ves viveres\n"; return; }
		if(c.l[2][i]==p){ cout<<"* Ves un tesoro\n"; return; }
	}
	cout<<"* No ves nada\n";
}
int recogerElemento(int e,int p,Coleccion &c){
	for(int i=0;i<8;i++) if(c.l[-e-1][i]==p){ c.l[-e-1][i]=0; return -e; }
	return 0;
}
void mostrarMensaje(Ficha f){
	string s[3]={"FORTALEZA","HAMBRE","SUPER-HEROE"};
	cout<<"* "<<f.color<<" posicion "<<f.casilla<<" estado "<<s[-f.estado-1]<<"\n";
}
float calcularRiqueza(int a,int v,int t){ return (a*0.5f+1)*100+v*0.5f+t; }

bool pagarPeaje(Ficha f){
	if(f.tesoros==0) return false;
	f.tesoros--;
	cout<<"* Pagas el peaje con 1 tesoro y no retrocedes\n";
	return true;
}

int main(){
	srand(time(NULL));
	Ficha f[2]={{"VERDE",1,-1,0,0,0},{"MORADO",1,-1,0,0,0}};
	Coleccion c=asignarPosicionElementos();
	cout<<"<<< EL CORREDOR DEL PEAJE >>>\n";
	system("pause");
	for(int t=0;f[0].casilla!=50&&f[1].casilla!=50;t=!t){
		int d=LanzarDado();
		cout<<"\nTurno de "<<f[t].color<<"\n* Dado "<<d<<"\n";
		f[t].estado=generarEstado();
		if(f[t].casilla+d>50) cout<<"* Te pasas de la meta, no avanzas\n";
		else{
			f[t].casilla+=d;
			cout<<"* Avanzas a la "<<f[t].casilla<<"\n";
			if(sello[f[t].casilla]==2-t){
				cout<<"* Casilla ya visitada por "<<f[!t].color<<"\n";
				if(!pagarPeaje(f[t])){
					f[t].casilla=max(1,f[t].casilla-10);
					cout<<"* Retrocedes a la "<<f[t].casilla<<"\n";
				}
			}else{
				sello[f[t].casilla]=t+1;
				mostrarElemento(f[t].casilla,c);
				switch(recogerElemento(f[t].estado,f[t].casilla,c)){
					case 1: f[t].armas++; cout<<"* Recoges el arma\n"; break;
					case 2: f[t].viveres++; cout<<"* Recoges los viveres\n"; break;
					case 3: f[t].tesoros++; cout<<"* Recoges el tesoro\n"; break;
				}
			}
		}
		mostrarMensaje(f[t]);
		cout<<"* Mochila: armas "<<f[t].armas<<", viveres "<<f[t].viveres<<", tesoros "<<f[t].tesoros<<"\n";
	}
	float r[2];
	cout<<"\nSE ACABO\n";
	for(int i=0;i<2;i++){
		r[i]=calcularRiqueza(f[i].armas,f[i].viveres,f[i].tesoros);
		cout<<"Riqueza "<<f[i].color<<": "<<r[i]<<"\n";
	}
	if(r[0]==r[1]) cout<<"Nadie gana, empate\n";
	else cout<<"Ganador: "<<f[r[1]>r[0]].color<<"\n";
	return 0;
}
