#include<iostream>
#include<windows.h>
#include<conio.h>
#include<ctime>
using namespace std;

struct tBola{ int nro; int px; int py; bool activa; };
struct tJugador{ tBola lista[9]; int n; };

void posicion(int x,int y){
	COORD p; p.X=x+4; p.Y=y+2;
	SetConsoleCursorPosition(GetStdHandle(STD_OUTPUT_HANDLE),p);
}
bool hoyo(int x,int y){
	return (y==0||y==19)&&(x<=3||x>=66||(x>=33&&x<=36));
}
void crearBolas(tBola v[]){
	for(int i=0;i<9;i++){
		v[i].nro=i+1;
		v[i].activa=true;
		bool choca;
		do{
			v[i].px=rand()%60+5;
			v[i].py=rand()%14+3;
			choca=false;
			for(int j=0;j<i;j++) choca=choca||(v[j].px==v[i].px&&v[j].py==v[i].py);
		}while(choca);
	}
}
void pintarBorde(){
	for(int x=0;x<70;x++){
		posicion(x,0);  cout<<(hoyo(x,0)?char(219):char(196));
		posicion(x,19); cout<<(hoyo(x,19)?char(219):char(196));
	}
	for(int y=1;y<19;y++){
		posicion(0,y);  cout<<char(179);
		posicion(69,y); cout<<char(179);
	}
}
void pintarBolas(tBola v[]){
	for(int i=8;i>=0;i--)
		if(v[i].activa){ posicion(v[i].px,v[i].py); cout<<v[i].nro; }
}
void tiro(tBola v[],int k,int ix,int iy){
	int rebotes=3;
	while(rebotes>0&&v[k].activa){
		posicion(v[k].px,v[k].py); cout<<" ";
		int x=v[k].px+ix, y=v[k].py+iy;
		if(hoyo(x,y)) v[k].activa=false;
		else if(x==0||x==69){ ix=-ix; rebotes--; }
		else if(y==0||y==19){ iy=-iy; rebotes--; }
		else{ v[k].px=x; v[k].py=y; }
		pintarBolas(v);
		Sleep(45);
	}
}
void informe(tJugador a,tJugador b){
	system("cls");
	cout<<"ESTADISTICAS"<<endl;
	cout<<"Jugador 1"<<endl<<"Bolas entronadas: "<<a.n<<endl<<"Bolas no entronadas: "<<9-a.n<<endl<<endl;
	cout<<"Jugador 2"<<endl<<"Bolas entronadas: "<<b.n<<endl<<"Bolas no entronadas: "<<9-b.n<<endl<<endl;
	if(a.n>b.n) cout<<"Ganador: Jugador 1"<<endl;
	else if(b.n>a.n) cout<<"Ganador: Jugador 2"<<endl;
	else cout<<"No hay ganador (empate)"<<endl;
}
int main(){
	tBola v[9];
	tJugador a,b;
	a.n=b.n=0;
	system("color 2F");
	cout<<"\n\n\t\tJUEGO DE BILLAR - BOLA 9\n\n\t\t";
	system("pause");
	system("cls");
	crearBolas(v);
	pintarBorde();
	pintarBolas(v);
	int k=0,jugada=0;
	long t0=time(NULL);
	while(k<9){
		long t=time(NULL)-t0;
		if(t>=180) break;
		posicion(0,-2);
		cout<<"Turno jugador "<<jugada%2+1<<"   Bola "<<k+1<<"   J1="<<a.n<<" J2="<<b.n<<"   Tiempo "<<t<<"/180";
		if(kbhit()){
			char c=getch();
			if(c==72) tiro(v,k,1,-1);
			else if(c==75) tiro(v,k,-1,-1);
			else if(c==77) tiro(v,k,1,1);
			else if(c==80) tiro(v,k,-1,1);
			else continue;
			if(!v[k].activa){
				if(jugada%2==0) a.lista[a.n++]=v[k];
				else b.lista[b.n++]=v[k];
				k++;
			}
			jugada++;
		}
		Sleep(50);
	}
	informe(a,b);
	system("pause");
	return 0;
}
